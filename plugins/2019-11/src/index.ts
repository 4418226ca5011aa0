// Space Police: https://adventofcode.com/2019/day/11
// Part 2 returns the painted hull as a picture, and the framework reads its letters.
import { Solution, type Input } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';
import { draw, move, point, PointMap, turnLeft, turnRight, UP } from '@adventkit/lib/points';

/** A cut would move the program's addresses. */
export const allowsCut = false;

const BLACK = 0;
const WHITE = 1;
const LEFT = 0;

export default class SpacePolice extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    return Machine.from(input, { maxSteps: 1e7 });
  }

  part1(brain: Machine): number {
    return paint(brain.copy(), new PointMap()).size;
  }

  part2(brain: Machine): string {
    const hull = paint(brain.copy(), new PointMap([[point(0, 0), WHITE]]));
    const white = [...hull.keys()].filter((panel) => hull.get(panel) === WHITE);
    return white.length > 0 ? draw(white) : brain.fail('the robot leaves no panel white');
  }
}

/** Runs the robot over a hull. Its outputs alternate: a colour, then a turn. */
function paint(brain: Machine, hull: PointMap<number>): PointMap<number> {
  let at = point(0, 0);
  let heading = UP;
  for (let isColour = true; ; isColour = !isColour) {
    let output = brain.next();
    while (brain.isWaiting) output = brain.send(hull.get(at) ?? BLACK).next();
    if (output === undefined) return hull;
    if (output !== 0 && output !== 1) brain.fail(`the robot takes 0 or 1, but the program gives ${output}`);
    if (isColour) hull.set(at, output);
    else {
      heading = output === LEFT ? turnLeft(heading) : turnRight(heading);
      at = move(at, heading);
    }
  }
}
