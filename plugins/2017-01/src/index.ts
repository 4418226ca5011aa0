// Inverse Captcha: https://adventofcode.com/2017/day/1
// The list is a circle, so both parts compare each digit with the one a fixed number of places on.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Captcha {
  readonly digits: number[];
  readonly input: Input;
}

export default class InverseCaptcha extends Solution<Captcha> {
  static parseOnce = true;

  parse(input: Input): Captcha {
    return { digits: input.digits(), input };
  }

  part1({ digits }: Captcha): number {
    return sumOfMatches(digits, 1);
  }

  part2({ digits, input }: Captcha): number {
    if (digits.length % 2 === 1)
      input.fail('part 2 needs an even number of digits. Was the input cut short?');
    return sumOfMatches(digits, digits.length / 2);
  }
}

function sumOfMatches(digits: number[], ahead: number): number {
  return sum(digits, (digit, at) => (digit === digits[(at + ahead) % digits.length] ? digit : 0));
}
