// Spinlock: https://adventofcode.com/2017/day/17
// No buffer is needed, only where each value went in. In part 1, undoing the insertions finds the last one's neighbour.
// In part 2, 0 stays first, and only an insertion that wraps round can land after it, so all the others are skipped.
//
// With 3 steps the values 1 to 4 go in at places 1, 1, 2 and 2, and the neighbour of 4 is wanted, at place 3. Value 4
// went in before that place, so without it the neighbour is at place 2, which is where 3 went in: 0 2 (4) 3 1.
import { between, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

const params = { insertions: 2017, angryInsertions: 50_000_000 };
type Params = typeof params;

export default class Spinlock extends Solution<number, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): number {
    return input.read`${between(0, 2 ** 52)}`[0];
  }

  part1(steps: number, { insertions }: Params): number {
    const places = [0];
    for (let value = 1; value <= insertions; value++) places.push(((places[value - 1]! + steps) % value) + 1);
    let wanted = (places[insertions]! + 1) % places.length;
    let value = insertions;
    for (; places[value] !== wanted; value--) if (places[value]! < wanted) wanted--;
    return value;
  }

  part2(steps: number, { angryInsertions }: Params): number {
    let afterZero = 0;
    for (let value = 1, place = 0; value <= angryInsertions;) {
      place = ((place + steps) % value) + 1;
      if (place === 1) afterZero = value;
      const skipped = steps === 0 ? angryInsertions : Math.floor((value - place) / steps);
      place += skipped * (steps + 1);
      value += skipped + 1;
    }
    return afterZero;
  }
}
