// Where an input is a sentence or a table with a few numbers in it, most people type only those numbers into their source.
import { groupBy } from '../../base/group-by.js';
import type { Code } from './languages.js';
import { literalAt, type Literal } from './literals.js';
import type { Span } from './spans.js';

/** The wording that all inputs of a day share. */
export interface InputForm {
  /** One input, with its numbers at the odd places. */
  readonly pieces: readonly string[];
  /** The places of the numbers that differ between inputs. */
  readonly blanks: readonly number[];
  readonly hasNegatives: boolean;
}

const NUMBER = /((?<!\w|\d\.)-?\d+(?!\d|\.\d))/g;
/** No language takes this for a number, so an input of another form gives an error and never a wrong answer. */
const MISFIT = '?';

/** Whether people would sooner type this many numbers than parse them. One number alone is the input as it is. */
export function areFewToType(count: number): boolean {
  return count >= 2 && count <= 12;
}

/** The form of these inputs, if they differ only in a few numbers. */
export function formOf(inputs: readonly string[]): InputForm | undefined {
  const [pieces = [], ...others] = inputs.map((input) => input.trimEnd().split(NUMBER));
  const blanks = [...pieces.keys()].filter((place) =>
    others.some((other) => other[place]?.trim() !== pieces[place]!.trim()),
  );
  const isAlike =
    others.every(({ length }) => length === pieces.length) && blanks.every((place) => place % 2 === 1);
  return isAlike && areFewToType(blanks.length)
    ? { pieces, blanks, hasNegatives: inputs.some((input) => /(?<!\w)-\d/.test(input)) }
    : undefined;
}

/** Each run of numbers in a source that would fill the form. A run that stands there once for each part is one literal. */
export function typedNumbersIn({ file, text }: Code, { pieces, blanks, hasNegatives }: InputForm): Literal[] {
  const source = text.replaceAll('\r\n', '\n');
  const numbers = [...source.matchAll(NUMBER)];
  const isLike = (number: string, usual: string): boolean =>
    (hasNegatives || !number.startsWith('-')) && Math.abs(digitsIn(number) - digitsIn(usual)) <= 1;
  const numberOf = (input: string, nth: number): string => {
    const others = input.split(NUMBER);
    return others.length === pieces.length ? others[blanks[nth]!]! : MISFIT;
  };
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
        written: (other) => numberOf(other, nth),
      })),
    ];
  });
  return groupBy(runs, (run) => run[0]!.text).map((alike) => literalAt(file, source, apart(alike).flat()));
}

function digitsIn(number: string): number {
  return number.replace('-', '').length;
}

/** In `7, 7, 7`, two runs of `7, 7` share a number, and only the first counts. */
function apart(runs: readonly Span[][]): Span[][] {
  return runs.filter((run, nth) => nth === 0 || run[0]!.start >= runs[nth - 1]!.at(-1)!.end);
}
