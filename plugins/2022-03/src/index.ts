// Rucksack Reorganization: https://adventofcode.com/2022/day/3
// Both parts look for the one item that some lists share. An item moves up a level for each list in turn that has it,
// so the shared one is that which reaches the top.
import { here, letters, Solution, type Input } from '@adventkit/core';
import { chunks, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Rucksack = [line: Input, items: string];

const [LOWER_A, UPPER_A] = ['a'.charCodeAt(0), 'A'.charCodeAt(0)];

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
  const levels = new Uint8Array(53);
  for (let level = 0; level < lists.length; level++) {
    const items = lists[level]!;
    for (let i = 0; i < items.length; i++) {
      const item = priority(items.charCodeAt(i));
      if (levels[item] === level) levels[item]++;
    }
  }
  const shared = levels.indexOf(lists.length);
  return shared < 0 || levels.includes(lists.length, shared + 1) ? undefined : shared;
}

function priority(item: number): number {
  return item >= LOWER_A ? item - LOWER_A + 1 : item - UPPER_A + 27;
}
