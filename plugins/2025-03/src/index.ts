// Lobby: https://adventofcode.com/2025/day/3
// An earlier digit outweighs all later ones. So each is the largest that leaves enough batteries after it, and of
// equal ones the first, which leaves the most choice.
import { chars, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { code } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const DIGITS = '0123456789';
const ZERO = code('0');
const NINE = code('9');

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
  let from = 0;
  for (let last = bank.length - batteries; last < bank.length; last++) {
    let best = 0;
    for (let at = from; at <= last && best < NINE; at++) {
      const digit = bank.charCodeAt(at);
      if (digit <= best) continue;
      best = digit;
      from = at + 1;
    }
    joltage = joltage * 10 + best - ZERO;
  }
  return joltage;
}
