// Set and Forget: https://adventofcode.com/2019/day/17
// Real scaffolds are one line, which the robot covers by going straight over every crossing and turning only when
// it must. That route is then cut into three functions by a search that tries every way.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { Machine } from '@adventkit/lib/intcode';
import { compress } from './compress.js';
import { intersections, photograph, route, type View } from './scaffold.js';

/** A cut would move the program's addresses. */
export const allowsCut = false;

interface Ship {
  readonly program: Machine;
  readonly view: View;
}

const AWAKE = 2;

export default class SetAndForget extends Solution<Ship> {
  static parseOnce = true;

  parse(input: Input): Ship {
    const program = Machine.from(input, { maxSteps: 1e7 });
    return { program, view: photograph(program.copy()) };
  }

  part1({ view }: Ship): number {
    return sum(intersections(view), ({ x, y }) => x * y);
  }

  part2({ program, view }: Ship): Integer {
    const moves = route(view) ?? program.fail('part 2 needs one robot, on a scaffold that is one line');
    const routines = compress(moves) ?? program.fail('the route does not fit in three movement functions');
    const robot = program.copy().write(0, AWAKE);
    const { values } = robot.sendLines(...routines, 'n').runText();
    return values.at(-1) ?? robot.fail('the robot reports no dust');
  }
}
