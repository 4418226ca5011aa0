// Cafeteria: https://adventofcode.com/2025/day/5
// Once merged, the ranges are apart and in order: an id is found by binary search, and their sizes add up.
import { here, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { count, exactSum } from '@adventkit/lib/collections';
import { merge, mergedContains, size, type Interval } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

interface Database {
  readonly fresh: Interval[];
  readonly ids: number[];
}

export default class Cafeteria extends Solution<Database> {
  static parseOnce = true;

  parse(input: Input): Database {
    const [top, bottom] = input.halves();
    const ranges = top.each`${here}${natural}-${natural}`.map(([place, first, last]) =>
      first <= last ? { first, last } : place.fail('this range ends before it starts'),
    );
    return { fresh: merge(ranges), ids: bottom.each`${natural}`.map(([id]) => id) };
  }

  part1({ fresh, ids }: Database): number {
    return count(ids, (id) => mergedContains(fresh, id));
  }

  part2({ fresh }: Database): Integer {
    return exactSum(fresh, size);
  }
}
