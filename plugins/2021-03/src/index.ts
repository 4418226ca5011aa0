// Binary Diagnostic: https://adventofcode.com/2021/day/3
// Each rating narrows the report a column at a time. A column in which the numbers that are left agree drops none of
// them, since otherwise there would be no rating. The numbers stay text until the end, so they may be of any width.
import { chars, Solution, type Input } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

export { allowsCut, generate } from './generate.js';

interface Report {
  readonly numbers: string[];
  readonly width: number;
  readonly input: Input;
}

export default class BinaryDiagnostic extends Solution<Report> {
  static parseOnce = true;

  parse(input: Input): Report {
    const numbers = input.each`${chars('01', 'a binary number')}`.map(([bits]) => bits);
    const width = numbers[0]!.length;
    const odd = numbers.findIndex((bits) => bits.length !== width);
    if (odd >= 0) input.record(odd).fail(`expected ${width} bits, as in the first number`);
    return { numbers, width, input };
  }

  part1({ numbers, width, input }: Report): bigint {
    const bits = times(width, (column) => {
      const lead = 2 * ones(numbers, column) - numbers.length;
      if (lead === 0)
        input.trim().slice(column).fail('this column has as many ones as zeros, so neither is commoner');
      return Number(lead > 0);
    });
    const gamma = BigInt(`0b${bits.join('')}`);
    return gamma * (2n ** BigInt(width) - 1n - gamma);
  }

  part2(report: Report): bigint {
    return rating(report, true) * rating(report, false);
  }
}

function ones(numbers: string[], column: number): number {
  let total = 0;
  // The codes of 0 and 1 end in those bits.
  for (let at = 0; at < numbers.length; at++) total += numbers[at]!.charCodeAt(column) & 1;
  return total;
}

function rating({ numbers, width }: Report, keepsCommoner: boolean): bigint {
  let left = numbers;
  for (let column = 0; column < width; column++) {
    const isOneCommoner = 2 * ones(left, column) >= left.length;
    const wanted = Number(isOneCommoner === keepsCommoner);
    const kept = left.filter((bits) => (bits.charCodeAt(column) & 1) === wanted);
    if (kept.length > 0) left = kept;
  }
  return BigInt(`0b${left[0]}`);
}
