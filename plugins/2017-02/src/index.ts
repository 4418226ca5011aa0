// Corruption Checksum: https://adventofcode.com/2017/day/2
// Once a row is sorted, its extremes are at its ends, and a divisor comes before its multiple.
import { here, list, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Row {
  readonly line: Input;
  readonly values: number[];
}

export default class CorruptionChecksum extends Solution<Row[]> {
  static parseOnce = true;

  parse(input: Input): Row[] {
    const rows = input.each`${here}${list(natural)}`;
    return rows.map(([line, values]) => ({ line, values: values.sort((a, b) => a - b) }));
  }

  part1(rows: Row[]): Integer {
    return exactSum(rows, ({ values }) => values.at(-1)! - values[0]!);
  }

  part2(rows: Row[]): Integer {
    return exactSum(rows, evenQuotient);
  }
}

function evenQuotient({ line, values }: Row): number {
  let quotient: number | undefined;
  for (let at = 1; at < values.length; at++) {
    for (let i = 0; i < at; i++) {
      if (values[at]! % values[i]! !== 0) continue;
      if (quotient !== undefined) line.fail('expected one pair that divides evenly, found more');
      quotient = values[at]! / values[i]!;
    }
  }
  return quotient ?? line.fail('expected one pair that divides evenly, found none');
}
