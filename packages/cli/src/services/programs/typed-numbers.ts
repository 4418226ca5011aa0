// Where an input is one sentence with a few numbers in it, most people type only those numbers into their source.
import { groupBy } from '../../base/group-by.js';
import type { Code } from './languages.js';
import { literalAt, type Literal, type Span } from './literals.js';

/** The wording that all inputs of a day share. */
export interface InputForm {
  /** One input, with its numbers at the odd places. */
  readonly pieces: readonly string[];
  /** The places of the numbers that differ between inputs. */
  readonly blanks: readonly number[];
}

const NUMBER = /((?<!\w|\d\.)-?\d+(?!\d|\.\d))/g;
const BLANKS = { fewest: 2, most: 6 };

/** The form of these inputs, if they differ only in a few numbers. */
export function formOf(inputs: readonly string[]): InputForm | undefined {
  const [pieces = [], ...others] = inputs.map((input) => input.trimEnd().split(NUMBER));
  const blanks = [...pieces.keys()].filter((place) => others.some((other) => other[place] !== pieces[place]));
  const isAlike =
    others.every(({ length }) => length === pieces.length) && blanks.every((place) => place % 2 === 1);
  return isAlike && blanks.length >= BLANKS.fewest && blanks.length <= BLANKS.most
    ? { pieces, blanks }
    : undefined;
}

/** Each run of numbers in a source that would fill the form. A run that stands there once for each part is one literal. */
export function typedNumbersIn({ file, text }: Code, { pieces, blanks }: InputForm): Literal[] {
  const source = text.replaceAll('\r\n', '\n');
  const numbers = [...source.matchAll(NUMBER)];
  const runs = numbers.flatMap((_, first): Span[][] => {
    const run = numbers.slice(first, first + blanks.length);
    const fits = blanks.every((place, nth) => run[nth] && isLike(run[nth][0], pieces[place]!));
    if (!fits) return [];
    const input = pieces.map((piece, place) => run[blanks.indexOf(place)]?.[0] ?? piece).join('');
    return [
      run.map(({ 0: number, index }, nth) => ({
        start: index,
        end: index + number.length,
        text: input,
        written: (other) => other.split(NUMBER)[blanks[nth]!] ?? '',
      })),
    ];
  });
  return groupBy(runs, (run) => run[0]!.text).map((alike) => literalAt(file, source, apart(alike).flat()));
}

function isLike(number: string, usual: string): boolean {
  return Math.abs(number.length - usual.length) <= 1 && number.startsWith('-') === usual.startsWith('-');
}

/** In `7, 7, 7`, two runs of `7, 7` share a number, and only the first counts. */
function apart(runs: readonly Span[][]): Span[][] {
  return runs.filter((run, nth) => nth === 0 || run[0]!.start >= runs[nth - 1]!.at(-1)!.end);
}
