const PLACE = /([\w.-]+\.[a-z]{1,4})(?::line |:|", line |(?: on)? line )(\d+)/g;
const ERROR = /\b\w*(?:Error|Exception)\b|\bSIG[A-Z]+\b/g;

/** A message without the values that it quotes. */
export function withoutParticulars(message: string): string {
  return message.replace(/".*"|'.*'|-?\d[\d.e+]*/g, '');
}

/** What two failures of a program share if they are the same bug: how it ended, the error's type, and its line. */
export function failureKind(message: string): string {
  const [ending = '', ...output] = message.split('\n');
  const error = output.join('\n').match(ERROR)?.at(innermostIn(message));
  const { name = '', line = '' } = placeOfFailure(message) ?? {};
  return [withoutParticulars(ending), error, name, line].join(' ');
}

/** The name of the user's file in which a program failed, and the line, if its error says them. */
export function placeOfFailure(message: string): { name: string; line: number } | undefined {
  const text = message.slice(message.indexOf('\n') + 1 || message.length);
  const own = [...text.matchAll(PLACE)].filter(
    ({ index }) => !/(node:|\/rustc\/|java\.base\/)\S*$/.test(text.slice(0, index)),
  );
  const [, name, line] = own.at(innermostIn(text)) ?? [];
  return name === undefined ? undefined : { name, line: Number(line) };
}

/** Whether a program was ended by a signal, or by an error that names a line. */
export function isCrash(message: string): boolean {
  return (
    message.startsWith('the program was ended by') ||
    (message.startsWith('the program ended with') && placeOfFailure(message) !== undefined)
  );
}

/** Python gives the error last, and other languages give it first. */
function innermostIn(text: string): number {
  return text.includes('Traceback') ? -1 : 0;
}

const NO_SUCH_FILE =
  /No such file|\bfile \S+ does not exist|no matching files|(name|list) too long|ENOENT|ENAMETOOLONG|NoSuchFile|FileNotFound|NotFound|error opening|cannot find the (file|path)|(can.?t|cannot|could.?n.?t|unable to|failed to) (open|read(?! propert)|find (input|data))/i;

export function missesFile(message: string): boolean {
  return NO_SUCH_FILE.test(message);
}

/** The same, by the system's own words alone. A day's own error may say that it cannot find the path through a maze. */
export function hasFailedToOpen(message: string): boolean {
  return /No such file|ENOENT|NoSuchFile|FileNotFound/.test(message);
}

/** Whether an error is what people throw from a function that has no body yet, as Rust's `todo!()` does. */
export function saysUnwritten(error: string): boolean {
  return /\bnot ?(yet )?implemented|\bunimplemented\b|(error|exception|panic|what\(\)): +(todo|implement me)\b/i.test(
    error,
  );
}

/** The line that a program was printing again and again when it was stopped, if that reads like a question to its owner. */
export function repeatedPromptIn(message: string): string | undefined {
  const line = /(\n.+)\1{4}(?:\n.*)?$/.exec(message)?.[1]?.trim();
  return line !== undefined && /\b(enter|please|choose|select|try again)\b|\?$/i.test(line)
    ? line
    : undefined;
}
