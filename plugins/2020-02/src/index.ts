// Password Philosophy: https://adventofcode.com/2020/day/2
// The two numbers are first the limits of a count, and then two places, counted from 1.
import { char, letters, natural, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Entry = [low: number, high: number, letter: string, password: string];

export default class PasswordPhilosophy extends Solution<Entry[]> {
  static parseOnce = true;

  parse(input: Input): Entry[] {
    const entries = input.each`${natural}-${natural} ${char}: ${letters}`;
    const odd = entries.findIndex(
      ([low, high, , password]) => low < 1 || low > high || high > password.length,
    );
    if (odd >= 0) input.record(odd).warn('these numbers are not two places in the password, in order');
    return entries;
  }

  part1(entries: Entry[]): number {
    return count(entries, ([low, high, letter, password]) => {
      let copies = 0;
      for (let at = 0; at < password.length; at++) copies += Number(password[at] === letter);
      return copies >= low && copies <= high;
    });
  }

  part2(entries: Entry[]): number {
    return count(
      entries,
      ([low, high, letter, password]) => (password[low - 1] === letter) !== (password[high - 1] === letter),
    );
  }
}
