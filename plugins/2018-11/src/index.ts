// Chronal Charge: https://adventofcode.com/2018/day/11
// A table of sums gives any square's power from four entries. A square is a smaller one with a rim, and also four of
// half its size, which puts a ceiling on each size: those that cannot reach the best so far are skipped.
//
// Each entry is the power of all the cells above it and to its left, so the square between four is D - B - C + A:
//
//   A-----B
//   |#####|   B and C each hold all that A does, which is therefore taken off twice, and added back once.
//   C-----D
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { bestOfAll, bestOfSize, summedPower } from './squares.js';

export { generate } from './generate.js';

const TIED = 'several squares tie for the most power. Is this the whole serial number?';

export default class ChronalCharge extends Solution<Int32Array> {
  static parseOnce = true;

  parse(input: Input): Int32Array {
    const [serial] = input.read`${natural}`;
    return summedPower(serial);
  }

  part1(sums: Int32Array): string {
    const { x, y, isTied } = bestOfSize(sums, 3);
    return isTied ? refuse(TIED) : `${x},${y}`;
  }

  part2(sums: Int32Array): string {
    const { x, y, size, isTied } = bestOfAll(sums);
    return isTied ? refuse(TIED) : `${x},${y},${size}`;
  }
}
