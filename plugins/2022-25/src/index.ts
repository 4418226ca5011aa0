// Full of Hot Air: https://adventofcode.com/2022/day/25
// The numbers are added column by column, as on paper, so they never become integers that could overflow. A column
// keeps the digit from -2 to 2 that matches its total modulo 5, and carries the rest.
import { chars, Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';
import { mod } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const DIGITS = '=-012';
/** Each digit's value, by its character code. */
const VALUES = new Int8Array(128).map((_, code) => DIGITS.indexOf(String.fromCharCode(code)) - 2);

export default class FullOfHotAir extends Solution<string[]> {
  parse(input: Input): string[] {
    return input.each`${chars(DIGITS)}`.map(([number]) => number);
  }

  part1(numbers: string[]): string {
    const columns = new Int32Array(max(numbers, ({ length }) => length));
    for (const number of numbers) {
      for (let place = 0; place < number.length; place++)
        columns[place]! += VALUES[number.charCodeAt(number.length - 1 - place)]!;
    }
    let total = '';
    for (let place = 0, carry = 0; place < columns.length || carry !== 0; place++) {
      const column = (columns[place] ?? 0) + carry;
      const digit = mod(column + 2, 5) - 2;
      total = DIGITS[digit + 2]! + total;
      carry = (column - digit) / 5;
    }
    return total.replace(/^0+(?=.)/, '');
  }
}
