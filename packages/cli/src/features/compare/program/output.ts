import { stripVTControlCharacters } from 'node:util';
import { readAnswer, type Part } from '@adventkit/core/host';

/** How a program's output was understood. */
export interface OutputReading {
  /** It must be the same on every input, or a line that went missing could shift the parts. */
  readonly layout: 'named lines' | 'the last two lines' | 'one line';
  readonly answers: ReadonlyMap<Part, { readonly answer: string; readonly line: string }>;
}

const NAMING =
  /(?<![a-z\d])(?:(?:part|pt|p|star|answer|solution)[ _.#-]?(?:0?([12])|(one|two))|part[ _-]?(a|b|ii?))(?![a-z\d])/gi;
const TIMING = /\d ?(ns|[µu]s|ms|s|secs?|seconds|milliseconds)\b|\b(took|time|elapsed|duration)\b/i;
const INTEGER = /^-?\d+$/;

/**
 * Finds the answers in what a program printed. Any doubt gives `undefined`: output that was misread would accuse
 * a right program.
 *
 * @param models The reference's answers to the parts that are wanted, for whether each is a number.
 * @param partCount How many parts the day has.
 */
export function readOutput(
  stdout: string,
  models: ReadonlyMap<Part, string>,
  partCount: number,
): OutputReading | undefined {
  const lines = stripVTControlCharacters(stdout)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '');
  const named = namedStretches(lines);
  const [layout, stretches] =
    named.length > 0
      ? (['named lines', named] as const)
      : unnamedStretches(lines, [...models.keys()], partCount);

  const answers = new Map<Part, { answer: string; line: string }>();
  for (const [part, model] of models) {
    const own = stretches.filter((stretch) => stretch.part === part);
    const readings = own.flatMap(({ text, line }) => {
      const answer = answerIn(text, model);
      return answer === undefined ? [] : { answer, line };
    });
    if (own.length > 0 && readings.length === 0) return undefined;
    if (readings.length > 0) answers.set(part, readings.at(-1)!);
  }
  return answers.size > 0 ? { layout, answers } : undefined;
}

interface Stretch {
  readonly part: Part;
  /** Where the answer is the last word, or all of a picture. */
  readonly text: string;
  readonly line: string;
}

/** What follows each naming of a part on its line. After a bare heading, it is what stands below. */
function namedStretches(lines: readonly string[]): Stretch[] {
  const namings = lines.map((line) => [...line.matchAll(NAMING)]);
  return lines.flatMap((line, row) =>
    namings[row]!.flatMap((naming, index, all): Stretch[] => {
      const part = /^(1|one|a|i)$/i.test(naming[1] ?? naming[2] ?? naming[3]!) ? 1 : 2;
      const text = line.slice(naming.index + naming[0].length, all[index + 1]?.index);
      if (TIMING.test(withoutAside(line.slice(index === 0 ? 0 : naming.index, all[index + 1]?.index))))
        return [];
      if (/[a-z\d]/i.test(text) && !text.trimEnd().endsWith(':')) return [{ part, text, line: line.trim() }];

      let end = row + 1;
      while (namings[end]?.length === 0) end++;
      const below = lines.slice(row + 1, end).filter((next) => !TIMING.test(next));
      return [
        {
          part,
          text: below.join('\n'),
          line: `${line.trim()} ${below.length > 1 ? '…' : (below[0] ?? '').trim()}`,
        },
      ];
    }),
  );
}

function unnamedStretches(
  all: readonly string[],
  wanted: readonly Part[],
  partCount: number,
): [OutputReading['layout'], Stretch[]] {
  const lines = all.filter((line) => !TIMING.test(withoutAside(line)));
  const stretch = (part: Part, text = '', line = text): Stretch => ({ part, text, line: line.trim() });
  const last = lines.at(-1) ?? '';
  const pictureRows = [10, 6].find(
    (rows) => lines.length >= rows && lettersIn(lines.slice(-rows).join('\n')),
  );
  const items = pictureRows ? [...lines.slice(0, -pictureRows), lines.slice(-pictureRows).join('\n')] : lines;
  if (items.length > 1 && partCount > 1)
    return ['the last two lines', [stretch(1, items.at(-2)), stretch(2, items.at(-1), last)]];

  // This is how `print(a, b)` and a tuple look.
  const [, first, second] = /^[([]?\s*(-?\d+),?\s+(-?\d+)\s*[)\]]?$/.exec(last.trim()) ?? [];
  if (second && partCount > 1) return ['one line', [stretch(1, first, last), stretch(2, second, last)]];
  return ['one line', [stretch(wanted.length === 1 ? wanted[0]! : 1, items.at(-1), last)]];
}

function answerIn(text: string, model: string): string | undefined {
  const letters = text.includes('\n') && !INTEGER.test(model) && lettersIn(text);
  if (letters) return letters;
  const last = withoutAside(text.slice(text.lastIndexOf('\n') + 1)).trim();
  const word = /^[("'[]*(.*?)[)"'\]}.,;!|]{0,4}$/.exec(
    last
      .split(/[\s:]/)
      .findLast((piece) => /\w|=|-/.test(piece))
      ?.slice(-400) ?? '',
  )![1]!;
  if (!INTEGER.test(model)) return /^[\w,=-]+$/.test(word) ? word : undefined;
  // A float, a bigint's `n` and thousands are only spellings.
  const digits = /^(-?\d+|-?\d{1,3}(?:[,_]\d{3})+)(?:\.0+|n)?$/
    .exec(word.replace(/^.*=/, ''))?.[1]
    ?.replace(/[,_]/g, '');
  if (digits === undefined) return undefined;
  // Some answers are codes, whose leading zeros count.
  return /^0\d/.test(model) ? digits : String(BigInt(digits));
}

function lettersIn(picture: string): string | undefined {
  const { answer } = readAnswer(picture.trim() === '' ? '?' : picture);
  return /^[A-Z]+$/.test(answer) ? answer : undefined;
}

/** Without a remark in brackets at its end, such as the time that it took. */
function withoutAside(text: string): string {
  const trimmed = text.trimEnd();
  const start = Math.max(trimmed.lastIndexOf(' ('), trimmed.lastIndexOf(' ['));
  return /[)\]]$/.test(trimmed) &&
    /\w/.test(trimmed.slice(0, Math.max(start, 0))) &&
    TIMING.test(trimmed.slice(start))
    ? trimmed.slice(0, start)
    : text;
}
