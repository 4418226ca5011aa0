const PLACE = /([\w.-]+\.[a-z]{1,4})(?::|", line | line )(\d+)/g;
const ERROR = /\b\w*(?:Error|Exception)\b|\bSIG[A-Z]+\b/g;

/** A message without the values that it quotes. */
export function withoutParticulars(message: string): string {
  return message.replace(/".*"|'.*'|-?\d[\d.e+]*/g, '');
}

/** What two failures of a program share if they are the same bug: how it ended, the error's type, and its line. */
export function failureKind(message: string): string {
  const [ending = '', ...output] = message.split('\n');
  const text = output.join('\n');
  // Python gives the error last, and other languages give it first.
  const end = text.includes('Traceback') ? -1 : 0;
  const own = [...text.matchAll(PLACE)].filter(
    ({ index }) => !/(node:|\/rustc\/|java\.base\/)\S*$/.test(text.slice(0, index)),
  );
  return [withoutParticulars(ending), text.match(ERROR)?.at(end), ...(own.at(end)?.slice(1) ?? [])].join(' ');
}

const NO_SUCH_FILE =
  /No such file|ENOENT|NoSuchFile|FileNotFound|NotFound|cannot find the (file|path)|(can.?t|cannot|could.?n.?t|unable to|failed to) (open|read(?! propert)|find (input|data))/i;

export function missesFile(message: string): boolean {
  return NO_SUCH_FILE.test(message);
}
