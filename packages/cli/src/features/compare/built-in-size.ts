// A program that has its input's size in its source is wrong on every small input, whatever else is wrong with it.
import { textOf } from '@adventkit/core/host';
import { Program } from '../../solving/program/program.js';
import type { Comparison } from './comparison.js';
import type { OtherCases } from './other-cases.js';
import type { SourceLine } from './source-lines.js';
import type { Witness } from './witness.js';

/** A line of the source that has a size of the whole input. */
export interface BuiltInSize extends SourceLine {
  readonly size: number;
  readonly unit: 'lines' | 'columns';
}

/** A smaller number stands in any source by chance. */
const SMALLEST = 10;
const COMMENT = /(\/\/|#(?!define)).*/;

/** Only for a program that is right on none of the other small inputs, since the puzzle may have the same number. */
export function builtInSize(
  { suspect, text: small }: Witness,
  { input }: Comparison,
  others: OtherCases | undefined,
): BuiltInSize | undefined {
  if (others?.right !== 0 || !(suspect.day instanceof Program)) return undefined;
  const [whole, own] = [sizesOf(textOf(input.source)), sizesOf(small)];
  for (const { file: path, text } of suspect.day.launchers.flatMap(({ code }) => code ?? [])) {
    const lines = text.split('\n');
    for (const [unit, size] of whole) {
      if (size < SMALLEST || own.get(unit) === size) continue;
      const number = new RegExp(`(?<![\\w.])${size}(?![\\w.])`);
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
