// Space Police: https://adventofcode.com/2019/day/11
// Part 2 returns the painted hull as a picture, and the framework reads its letters.
import { Solution, type Input } from '@adventkit/core';
import { DIRECTIONS, draw, move, type Point } from '@adventkit/grid';
import { Intcode } from '@adventkit/intcode';

type Panel = Point & { isWhite: boolean };

export default class SpacePolice extends Solution<Intcode> {
  parse(input: Input): Intcode {
    return new Intcode(input);
  }

  part1(brain: Intcode): number {
    return paint(brain, false).length;
  }

  part2(brain: Intcode): string {
    return draw(paint(brain, true).filter((panel) => panel.isWhite));
  }
}

/** Runs the robot, and gives every panel that it painted. Its outputs alternate: a colour, then a turn. */
function paint(brain: Intcode, startsOnWhite: boolean): Panel[] {
  const hull = new Map<string, Panel>();
  let at: Point = { x: 0, y: 0 };
  let facing = 0;
  const here = (): string => `${at.x},${at.y}`;
  const camera = (): bigint => BigInt(hull.get(here())?.isWhite ?? (startsOnWhite && here() === '0,0'));

  let isColour = true;
  for (const output of brain.run(camera)) {
    if (output !== 0n && output !== 1n) brain.fail(`the robot takes 0 or 1, but the program gives ${output}`);
    if (isColour) hull.set(here(), { ...at, isWhite: output === 1n });
    else {
      facing = (facing + (output === 1n ? 1 : 3)) % 4;
      at = move(at, DIRECTIONS[facing]!);
    }
    isColour = !isColour;
  }
  return [...hull.values()];
}
