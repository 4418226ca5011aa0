// A Regular Map: https://adventofcode.com/2018/day/20
// The expression is followed from every room that a route can have reached, so what comes after a group goes on from
// the end of each branch. That gives the doors, and a breadth-first search gives the distances, loops or no loops.
import { chars, optional, Solution, type Input } from '@adventkit/core';
import { count, max } from '@adventkit/lib/collections';
import { code } from '@adventkit/lib/grid';
import { Facility, type Room } from './facility.js';

export { generate } from './generate.js';

const params = { far: 1000 };
type Params = typeof params;

/** Where a group opens in the expression, and the stretch of the stack that holds the rooms from which it starts. */
interface Group {
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

const COMPASS = [...'NESW'].map(code);
const [OPEN, OR, CLOSE] = [code('('), code('|'), code(')')];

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

/**
 * One stack holds, for each open group, the rooms where it starts and then those where its finished branches end. On top
 * are the rooms in hand, which the next door leads from.
 */
function explore(text: string, placeOf: (at: number) => Input): Facility {
  const facility = new Facility();
  const rooms = [facility.first, facility.first];
  const outer: Group[] = [];
  let group: Group = { at: 0, from: 0, to: 1 };
  for (let at = 0, inHand = 1; at < text.length; at++) {
    const mark = text.charCodeAt(at);
    if (mark === OPEN || mark === OR) {
      if (mark === OPEN) {
        outer.push(group);
        group = { at, from: inHand, to: rooms.length };
      }
      inHand = rooms.length;
      for (let i = group.from; i < group.to; i++) rooms.push(rooms[i]!);
    } else if (mark === CLOSE) {
      // Each branch has as many ends as there are starts, or more, so there are enough to fill their places.
      for (let i = group.from; i < group.to; i++) rooms[i] = rooms.pop()!;
      inHand = group.from;
      group = outer.pop() ?? placeOf(at).fail('this bracket closes no group');
      // Most groups end their own branch, and nothing moves on from their rooms.
      if (!'|)'.includes(text.charAt(at + 1))) dropRepeats(rooms, inHand, at);
    } else {
      const facing = COMPASS.indexOf(mark);
      for (let i = inHand; i < rooms.length; i++) rooms[i] = facility.pass(rooms[i]!, facing);
    }
  }
  if (outer.length > 0) placeOf(group.at).fail('this group is never closed');
  return facility;
}

function dropRepeats(rooms: Room[], from: number, at: number): void {
  for (let i = rooms.length - 1; i >= from; i--) {
    if (rooms[i]!.checkedAt === at) {
      rooms[i] = rooms.at(-1)!;
      rooms.pop();
    } else rooms[i]!.checkedAt = at;
  }
}
