// A program that has its input's size in its source is wrong or crashes on every small input, whatever else is wrong with it.
import { textOf } from '@adventkit/core/host';
import { Program } from '../../solving/program/program.js';
import type { Comparison } from './comparison.js';
import type { OtherCases } from './other-cases.js';
import { answerOf } from './run.js';
import type { SourceLine } from './source-lines.js';
import type { Witness } from './witness.js';

/** A line of the source that seems to have a size of the whole input. */
export interface BuiltInSize extends SourceLine {
  readonly size: number;
  readonly unit: 'lines' | 'columns';
}

/** A smaller number stands in any source by chance. */
const SMALLEST = 10;
const COMMENT = /(\/\/|#(?!define)).*/;

/** Whether a program answers the whole input, and has no witness since it fails on most smaller ones. */
export function failsWhenSmall({ method, tries, failures, suspect, part }: Witness): boolean {
  return !method && failures > tries / 2 && answerOf(suspect, part) !== undefined;
}

/** Only for a program that does badly on small inputs, since the puzzle may have the same number. */
export function builtInSize(
  witness: Witness,
  { input }: Comparison,
  others?: OtherCases,
): BuiltInSize | undefined {
  const { suspect, method } = witness;
  if (!(others?.right === 0 || failsWhenSmall(witness)) || !(suspect.day instanceof Program))
    return undefined;
  const [whole, own] = [sizesOf(textOf(input.source)), sizesOf(witness.text)];
  for (const { file: path, text } of suspect.day.launchers.flatMap(({ code }) => code ?? [])) {
    const lines = text.split('\n');
    for (const [unit, size] of whole) {
      if (size < SMALLEST || (method && own.get(unit) === size)) continue;
      // A program may leave room for a border, or count up to the last index.
      const near = [size, size - 1, size + 1, size + 2].join('|');
      const number = new RegExp(`(?<![\\w.])(${near})(?![\\w.])`);
      const row = lines.findIndex((line) => number.test(line.replace(COMMENT, '')));
      if (row >= 0) return { path, line: row + 1, text: lines[row]!.trim(), size, unit };
    }
  }
  return undefined;
}

/** Only a grid has columns. */
function sizesOf(text: string): Map<BuiltInSize['unit'], number> {
  const [first = '', ...rest] = text.split('\n');
  const sizes = new Map<BuiltInSize['unit'], number>([['lines', rest.length + 1]]);
  const isGrid = rest.length > 0 && rest.every(({ length }) => length === first.length);
  return isGrid ? sizes.set('columns', first.length) : sizes;
}
