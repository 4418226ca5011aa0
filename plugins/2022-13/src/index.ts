// Distress Signal: https://adventofcode.com/2022/day/13
// Most comparisons end within a few characters, so packets stay text, and no tree is built. A divider's place in the
// sorted list follows from how many packets come before it, so nothing needs sorting.
import { Solution, token, type Input } from '@adventkit/core';
import { count, sum } from '@adventkit/lib/collections';
import { compare, isBalanced, PACKET } from './packet.js';

export { generate } from './generate.js';

type Pair = [string, string];

export default class DistressSignal extends Solution<Pair[]> {
  static parseOnce = true;

  parse(input: Input): Pair[] {
    const packet = token(PACKET, 'a packet such as "[1,[2]]"').where(
      isBalanced,
      'a packet whose brackets match',
    );
    return input.each`${packet}\n${packet}`;
  }

  part1(pairs: Pair[]): number {
    return sum(pairs, ([left, right], i) => (compare(left, right) < 0 ? i + 1 : 0));
  }

  part2(pairs: Pair[]): number {
    const packets = pairs.flat();
    const before = (divider: string): number => count(packets, (packet) => compare(packet, divider) < 0);
    return (before('[[2]]') + 1) * (before('[[6]]') + 2);
  }
}
