// Code Chronicle: https://adventofcode.com/2024/day/25
// A key's five heights are a point in a small five-dimensional table. Running totals along each axis turn that into
// the number of keys no higher than each point, so a lock needs one look-up. A year's last day has no part 2.
import { chars, here, list, pattern, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** A shape is where each column changes between metal and air, counted from below, as a number in base `LEVELS`. */
type Schematics = { locks: number[]; keys: number[] };

const WIDTH = 5;
const HEIGHT = 7;
const LEVELS = HEIGHT - 1;

export default class CodeChronicle extends Solution<Schematics> {
  parse(input: Input): Schematics {
    const row = chars('#.').where((cells) => cells.length === WIDTH, `a row of ${WIDTH} cells`);
    const [blocks] = input.read`${list(pattern`${here}${list(row, '\n')}`, '\n\n')}`;
    const schematics: Schematics = { locks: [], keys: [] };
    for (const [place, rows] of blocks) {
      (rows[0]![0] === '#' ? schematics.locks : schematics.keys).push(shapeOf(rows, place));
    }
    return schematics;
  }

  part1({ locks, keys }: Schematics): number {
    const fitting = new Int32Array(LEVELS ** WIDTH);
    for (const key of keys) fitting[key]!++;
    for (let stride = 1; stride < fitting.length; stride *= LEVELS) {
      for (let start = 0; start < fitting.length; start += stride * LEVELS) {
        for (let at = start + stride; at < start + stride * LEVELS; at++)
          fitting[at]! += fitting[at - stride]!;
      }
    }
    return sum(locks, (lock) => fitting[lock]!);
  }
}

function shapeOf(rows: string[], place: Input): number {
  if (rows.length !== HEIGHT) place.fail(`expected ${HEIGHT} rows of ${WIDTH} cells`);
  const top = rows[0]!.charCodeAt(0);
  let shape = 0;
  for (let x = 0; x < WIDTH; x++) {
    let upper = 0;
    let last = 0;
    for (let y = 0; y < HEIGHT; y++) {
      if (rows[y]!.charCodeAt(x) !== top) continue;
      upper++;
      last = y;
    }
    if (upper !== last + 1 || upper === HEIGHT)
      place.fail(`column ${x + 1} of this schematic is not one solid pin`);
    shape = shape * LEVELS + LEVELS - upper;
  }
  return shape;
}
