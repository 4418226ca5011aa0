// Code Chronicle: https://adventofcode.com/2024/day/25
// A key's five heights are a point in a small five-dimensional table. Running totals along each axis turn that into
// the number of keys no higher than each point, so a lock needs one look-up. A year's last day has no part 2.
//
//   keys     0 1 0      totals     0 1 1      With two columns in place of five: a lock that leaves room for
//            1 0 0                 1 2 2      heights of 1 and 2 looks in row 1, column 2, and finds that two
//            0 0 1                 1 2 3      keys fit.
import { chars, list, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** A shape is where each column changes between metal and air, counted from below, as a number in base `LEVELS`. */
interface Schematics {
  readonly locks: number[];
  readonly keys: number[];
}

const WIDTH = 5;
const HEIGHT = 7;
const LEVELS = HEIGHT - 1;

export default class CodeChronicle extends Solution<Schematics> {
  parse(input: Input): Schematics {
    const [blocks] = input.read`${list(list(chars('#.'), '\n'), '\n\n')}`;
    const schematics: Schematics = { locks: [], keys: [] };
    blocks.forEach((rows, block) => {
      const shape = shapeOf(rows, (y, message) => input.blocks()[block]!.record(y).fail(message));
      (rows[0]![0] === '#' ? schematics.locks : schematics.keys).push(shape);
    });
    return schematics;
  }

  part1({ locks, keys }: Schematics): number {
    const fitting = new Int32Array(LEVELS ** WIDTH);
    for (const key of keys) fitting[key]!++;
    for (let stride = 1; stride < fitting.length; stride *= LEVELS) accumulate(fitting, stride);
    return sum(locks, (lock) => fitting[lock]!);
  }
}

/** Makes running totals along the axis that has this stride. */
function accumulate(table: Int32Array, stride: number): void {
  for (let start = 0; start < table.length; start += stride * LEVELS) {
    for (let at = start + stride; at < start + stride * LEVELS; at++) table[at]! += table[at - stride]!;
  }
}

function shapeOf(rows: string[], fail: (y: number, message: string) => never): number {
  for (let y = 0; y < rows.length; y++)
    if (rows[y]!.length !== WIDTH) fail(y, `expected a row of ${WIDTH} cells`);
  if (rows.length !== HEIGHT) fail(0, `expected ${HEIGHT} rows of ${WIDTH} cells`);
  // The two marks differ in their lowest bit, so a cell's bit says whether it is unlike the top left one.
  const top = rows[0]!.charCodeAt(0);
  let shape = 0;
  for (let x = 0; x < WIDTH; x++) {
    let column = 0;
    for (let y = 0; y < HEIGHT; y++) column = (column << 1) | ((rows[y]!.charCodeAt(x) ^ top) & 1);
    const lower = 32 - Math.clz32(column);
    if (column !== (1 << lower) - 1 || lower === 0 || lower === HEIGHT)
      fail(0, `column ${x + 1} of this schematic is not one solid pin`);
    shape = shape * LEVELS + lower - 1;
  }
  return shape;
}
