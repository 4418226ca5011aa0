// A Regular Map: https://adventofcode.com/2018/day/20
// The expression is followed from every room that a route can have reached, so what comes after a group goes on from
// the end of each branch. That gives the doors, and a breadth-first search gives the distances, loops or no loops.
import { chars, optional, Solution, type Input } from '@adventkit/core';
import { count, max } from '@adventkit/lib/collections';
import { Facility } from './facility.js';

export { generate } from './generate.js';

const params = { far: 1000 };
type Params = typeof params;

export default class ARegularMap extends Solution<number[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): number[] {
    const [routes] = input.read`^${optional(chars('NESW(|)'), '')}$`;
    return explore(routes, (at) => input.slice(input.text.indexOf('^') + 1 + at)).distances();
  }

  part1(distances: number[]): number {
    return max(distances);
  }

  part2(distances: number[], { far }: Params): number {
    return count(distances, (doors) => doors >= far);
  }
}

function explore(text: string, placeOf: (at: number) => Input): Facility {
  const facility = new Facility(text.length);
  const groups = [{ at: 0, starts: [0], ends: [] as number[] }];
  let rooms = [0];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at]!;
    const group = groups.at(-1)!;
    if (mark === '(') groups.push({ at, starts: [...rooms], ends: [] });
    else if (mark === '|') {
      group.ends = pooled(group.ends, rooms);
      rooms = [...group.starts];
    } else if (mark === ')') {
      if (groups.length === 1) placeOf(at).fail('this bracket closes no group');
      groups.pop();
      rooms = pooled(group.ends, rooms);
      // Most groups end their own branch, and nothing moves on from their rooms.
      if (!'|)'.includes(text.charAt(at + 1))) rooms = [...new Set(rooms)];
    } else {
      const facing = 'NESW'.indexOf(mark);
      for (let i = 0; i < rooms.length; i++) rooms[i] = facility.pass(rooms[i]!, facing);
    }
  }
  if (groups.length > 1) placeOf(groups.at(-1)!.at).fail('this group is never closed');
  return facility;
}

/** Moves the shorter list into the longer, so that deep nesting does not copy the same rooms at every level. */
function pooled(a: number[], b: number[]): number[] {
  if (a.length < b.length) return pooled(b, a);
  for (const room of b) a.push(room);
  return a;
}
