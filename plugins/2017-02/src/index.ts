// Corruption Checksum: https://adventofcode.com/2017/day/2
// Rows are short, so part 2 tries every pair, with the larger value over the smaller.
import { here, list, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, max, min } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Row {
  readonly line: Input;
  readonly values: number[];
}

export default class CorruptionChecksum extends Solution<Row[]> {
  static parseOnce = true;

  parse(input: Input): Row[] {
    return input.each`${here}${list(natural)}`.map(([line, values]) => ({ line, values }));
  }

  part1(rows: Row[]): Integer {
    return exactSum(rows, ({ values }) => max(values) - min(values));
  }

  part2(rows: Row[]): Integer {
    return exactSum(rows, evenQuotient);
  }
}

function evenQuotient({ line, values }: Row): number {
  let quotient: number | undefined;
  for (let at = 1; at < values.length; at++) {
    for (let i = 0; i < at; i++) {
      const larger = Math.max(values[at]!, values[i]!);
      const smaller = Math.min(values[at]!, values[i]!);
      if (larger % smaller !== 0) continue;
      if (quotient !== undefined) line.fail('expected one pair that divides evenly, found more');
      quotient = larger / smaller;
    }
  }
  return quotient ?? line.fail('expected one pair that divides evenly, found none');
}
