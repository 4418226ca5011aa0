// Rucksack Reorganization: https://adventofcode.com/2022/day/3
// Both parts look for the one item that some lists share. A list's items are bits, one mask for each case of letter,
// so AND gives what is shared.
import { here, letters, Solution, type Input } from '@adventkit/core';
import { chunks, sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

type Rucksack = [line: Input, items: string];

const LOWER_A = 'a'.charCodeAt(0);

export default class RucksackReorganization extends Solution<Rucksack[]> {
  static parseOnce = true;

  parse(input: Input): Rucksack[] {
    return input.each`${here}${letters}`;
  }

  part1(rucksacks: Rucksack[]): number {
    return sum(rucksacks, ([line, items]) => {
      const half = items.length / 2;
      if (!Number.isInteger(half)) line.fail('an odd number of items cannot fill two equal compartments');
      const shared = sharedPriority([items.slice(0, half), items.slice(half)]);
      return shared ?? line.fail('expected exactly one kind of item in both compartments');
    });
  }

  part2(rucksacks: Rucksack[]): number {
    if (rucksacks.length % 3 !== 0)
      rucksacks.at(-1)![0].fail('the last group has fewer than three elves. Was the input cut short?');
    return sum(chunks(rucksacks, 3), (group) => {
      const badge = sharedPriority(group.map(([, items]) => items));
      return badge ?? group[0][0].fail('expected exactly one kind of item in this rucksack and the next two');
    });
  }
}

/** Undefined unless exactly one kind of item is in every list. */
function sharedPriority(lists: string[]): number | undefined {
  let sharedLower = -1;
  let sharedUpper = -1;
  for (const items of lists) {
    let lower = 0;
    let upper = 0;
    for (let at = 0; at < items.length; at++) {
      // A shift counts modulo 32, so a and A both have bit 1.
      const item = items.charCodeAt(at);
      lower |= Number(item >= LOWER_A) << item;
      upper |= Number(item < LOWER_A) << item;
    }
    sharedLower &= lower;
    sharedUpper &= upper;
  }
  if (bitCount(sharedLower) + bitCount(sharedUpper) !== 1) return undefined;
  return 31 - Math.clz32(sharedLower | sharedUpper) + (sharedUpper === 0 ? 0 : 26);
}
