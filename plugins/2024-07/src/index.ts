// Bridge Repair: https://adventofcode.com/2024/day/7
// Undo the operators from the right. A product must divide and a concatenation must match the last digits, which
// they seldom do, so the search hardly branches. Values only shrink, so they stay exact.
//
//   292: 11 6 16 20     292 - 20 = 272, then 272 / 16 = 17, then 17 - 6 = 11, which is the first number.
import { list, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Equation = [value: number, numbers: number[]];

export default class BridgeRepair extends Solution<Equation[]> {
  static parseOnce = true;

  parse(input: Input): Equation[] {
    return input.each`${natural}: ${list(natural)}`;
  }

  part1(equations: Equation[]): Integer {
    return calibration(equations, false);
  }

  part2(equations: Equation[]): Integer {
    return calibration(equations, true);
  }
}

function calibration(equations: Equation[], canJoin: boolean): Integer {
  return exactSum(equations, ([value, numbers]) =>
    canMake(value, numbers, numbers.length - 1, canJoin) ? value : 0,
  );
}

/** Whether the numbers up to index `last` can give the value. */
function canMake(value: number, numbers: number[], last: number, canJoin: boolean): boolean {
  for (; last > 0; last--) {
    const number = numbers[last]!;
    if (number === 0 && value === 0) return true;
    if (Number.isInteger(value / number) && canMake(value / number, numbers, last - 1, canJoin)) return true;

    value -= number;
    if (value < 0) return false;
    if (!canJoin) continue;
    let shift = 10;
    while (shift <= number) shift *= 10;
    if (Number.isInteger(value / shift) && canMake(value / shift, numbers, last - 1, canJoin)) return true;
  }
  return value === numbers[0];
}
