// Lobby: https://adventofcode.com/2025/day/3
// An earlier digit outweighs all later ones. So each is the largest that leaves enough batteries after it, and of
// equal ones the first, which leaves the most choice.
import { chars, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const DIGITS = '0123456789';

export default class Lobby extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    return input.each`${chars(DIGITS, 'digits')}`.map(([bank]) => bank);
  }

  part1(banks: string[]): Integer {
    return totalJoltage(banks, 2);
  }

  part2(banks: string[]): Integer {
    return totalJoltage(banks, 12);
  }
}

function totalJoltage(banks: string[], batteries: number): Integer {
  const short = banks.findIndex((bank) => bank.length < batteries);
  if (short >= 0) refuse(`this bank has fewer than ${batteries} batteries`, { record: short });
  return exactSum(banks, (bank) => largestJoltage(bank, batteries));
}

function largestJoltage(bank: string, batteries: number): number {
  let joltage = 0;
  for (let from = 0, last = bank.length - batteries; last < bank.length; last++) {
    let digit = DIGITS.length;
    let at = -1;
    while (at < 0 || at > last) at = bank.indexOf(DIGITS[--digit]!, from);
    joltage = joltage * 10 + digit;
    from = at + 1;
  }
  return joltage;
}
