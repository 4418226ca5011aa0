// No Time for a Taxicab: https://adventofcode.com/2016/day/1
// The walk is kept as its corners, so a long leg costs no more than a short one. A leg meets an earlier one, if at
// all, at the earlier leg's nearest point to its own first step.
import { list, natural, oneOf, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { minBy } from '@adventkit/lib/collections';
import {
  manhattan,
  move,
  point,
  samePoint,
  scale,
  turnLeft,
  turnRight,
  UP,
  type Point,
} from '@adventkit/lib/points';

export { generate } from './generate.js';

/** From the start to the end, with no corner twice running. */
type Walk = Point[];

export default class NoTimeForATaxicab extends Solution<Walk> {
  static parseOnce = true;

  parse(input: Input): Walk {
    const corners = [point(0, 0)];
    let heading = UP;
    for (const [turn, blocks] of readLegs(input)) {
      heading = turn === 'L' ? turnLeft(heading) : turnRight(heading);
      if (blocks > 0) corners.push(move(corners.at(-1)!, scale(heading, blocks)));
      if (!Number.isSafeInteger(manhattan(corners.at(-1)!)))
        input.fail('the walk goes too far to measure exactly');
    }
    return corners;
  }

  part1(corners: Walk): number {
    return manhattan(corners.at(-1)!);
  }

  part2(corners: Walk): number {
    for (let leg = 2; leg < corners.length; leg++) {
      const [from, to] = [corners[leg - 1]!, corners[leg]!];
      const first = move(from, point(Math.sign(to.x - from.x), Math.sign(to.y - from.y)));
      const meetings: Point[] = [];
      for (let earlier = 1; earlier < leg; earlier++) {
        const place = nearest(first, corners[earlier - 1]!, corners[earlier]!);
        if (samePoint(place, nearest(place, first, to))) meetings.push(place);
      }
      if (meetings.length > 0) return manhattan(minBy(meetings, (place) => manhattan(place, from)));
    }
    return refuse('the walk visits no place twice');
  }
}

export function readLegs(input: Input): [turn: 'L' | 'R', blocks: number][] {
  return input.read`${list(pattern`${oneOf('L', 'R')}${natural}`, ',')}`[0];
}

/** The point of a leg that is nearest to a place. */
function nearest({ x, y }: Point, from: Point, to: Point): Point {
  return point(median(x, from.x, to.x), median(y, from.y, to.y));
}

function median(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}
