// Inventory Management System: https://adventofcode.com/2018/day/2
// Two ids that differ in one place agree on one half, and differ in one place of the other. So the ids are grouped
// by each half in turn, and each group is searched in its other half, with no need to try every pair.
import { chars, refuse, Solution, type Input } from '@adventkit/core';
import { count, groupBy } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const FIRST_LETTER = ALPHABET.charCodeAt(0);

export default class InventoryManagementSystem extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    const ids = input.each`${chars(ALPHABET, 'small letters')}`.map(([id]) => id);
    const odd = ids.findIndex((id) => id.length !== ids[0]!.length);
    if (odd >= 0) input.record(odd).warn('this id is not as long as the first. Was the input cut short?');
    return ids;
  }

  part1(ids: string[]): number {
    const tallies = ids.map(tally);
    return count(tallies, (counts) => counts.includes(2)) * count(tallies, (counts) => counts.includes(3));
  }

  part2(ids: string[]): string {
    const byLength = [...groupBy(new Set(ids), (id) => id.length)];
    const [common, rival] = new Set(byLength.flatMap(([length, group]) => commonLetters(group, 0, length)));
    if (rival !== undefined) refuse('more than one pair of ids differs by one letter');
    return common || refuse('no two ids share all their letters but one. Was the input cut short?');
  }
}

function tally(id: string): number[] {
  const counts = new Array<number>(ALPHABET.length).fill(0);
  for (let at = 0; at < id.length; at++) counts[id.charCodeAt(at) - FIRST_LETTER]!++;
  return counts;
}

/** What each close pair has in common. The ids are all different, but only between `from` and `to`. */
function commonLetters(ids: string[], from: number, to: number): string[] {
  if (ids.length < 2) return [];
  if (to - from === 1) return [ids[0]!.slice(0, from) + ids[0]!.slice(to)];
  const middle = (from + to) >> 1;
  const found: string[] = [];
  for (const group of groupBy(ids, (id) => id.slice(from, middle)).values())
    if (group.length > 1) found.push(...commonLetters(group, middle, to));
  for (const group of groupBy(ids, (id) => id.slice(middle, to)).values())
    if (group.length > 1) found.push(...commonLetters(group, from, middle));
  return found;
}
