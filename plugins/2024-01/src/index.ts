// Historian Hysteria: https://adventofcode.com/2024/day/1
// Sorting both lists pairs them up. The similarity needs only a count of each id on the right.
import { multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { Counter, exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Lists {
  readonly left: number[];
  readonly right: number[];
}

export default class HistorianHysteria extends Solution<Lists> {
  static parseOnce = true;

  parse(input: Input): Lists {
    const pairs = input.each`${natural} ${natural}`;
    return { left: pairs.map(([id]) => id), right: pairs.map(([, id]) => id) };
  }

  part1({ left, right }: Lists): Integer {
    const partners = new Float64Array(right).sort();
    return exactSum(new Float64Array(left).sort(), (id, rank) => Math.abs(id - partners[rank]!));
  }

  part2({ left, right }: Lists): Integer {
    const appearances = new Counter(right);
    return exactSum(left, (id) => multiply(id, appearances.get(id)));
  }
}
