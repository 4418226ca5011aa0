import { working, type Show } from '@adventkit/core';
import {
  DIRECTIONS,
  findRepeat,
  manhattan,
  move,
  point,
  sum,
  turnLeft,
  turnRight,
  UP,
  type Point,
} from '@adventkit/lib';
import Day, { readLegs } from './index.js';

const START = point(0, 0);

/** Every crossing that is passed, and the corners among them. */
export function walk(legs: ReturnType<typeof readLegs>, show: Show): { path: Point[]; corners: Point[] } {
  show.limit(
    sum(legs, ([, blocks]) => blocks),
    100_000,
    'blocks to walk',
  );
  const [path, corners] = [[START], [START]];
  let heading = UP;
  for (const [turn, blocks] of legs) {
    heading = turn === 'L' ? turnLeft(heading) : turnRight(heading);
    for (let block = 0; block < blocks; block++) path.push(move(path.at(-1)!, heading));
    const end = path.at(-1)!;
    corners.push(end);
    const facing = ['north', 'east', 'south', 'west'][DIRECTIONS.indexOf(heading)];
    show.row({
      instruction: turn + blocks,
      facing,
      east: end.x,
      north: 0 - end.y,
      'blocks away': manhattan(end),
    });
  }
  return { path, corners };
}

export default working(Day, {
  parse: (input) => readLegs(input),
  part1: (legs, show) => manhattan(walk(legs, show).path.at(-1)!),
  part2(legs, show) {
    const { path } = walk(legs, show);
    const blocks = findRepeat(path);
    const [twice, walked] = [path[blocks]!, path.slice(0, blocks + 1)];
    show.map('The walk from S, until it meets itself at X', walked, { path: walked, S: [START], X: [twice] });
    show.note(`After ${blocks} blocks you are at ${twice.x} east and ${-twice.y} north for the second time.`);
    return manhattan(twice);
  },
});
