// Inverse Captcha: https://adventofcode.com/2017/day/1
// The list is a circle, so both parts compare each digit with the one a fixed number of places on.
import { refuse, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

export default class InverseCaptcha extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    return input.digits();
  }

  part1(digits: number[]): number {
    return sumOfMatches(digits, 1);
  }

  part2(digits: number[]): number {
    if (digits.length % 2 === 1) refuse('part 2 needs an even number of digits. Was the input cut short?');
    return sumOfMatches(digits, digits.length / 2);
  }
}

function sumOfMatches(digits: number[], ahead: number): number {
  let total = 0;
  for (let at = 0, other = ahead; at < digits.length; at++, other++) {
    if (other === digits.length) other = 0;
    if (digits[at] === digits[other]) total += digits[at]!;
  }
  return total;
}
