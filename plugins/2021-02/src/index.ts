// Dive!: https://adventofcode.com/2021/day/2
// Part 2's aim changes just as part 1's depth does, so one pass over the course serves both.
import { add, multiply, natural, oneOf, Solution, type Input, type Integer } from '@adventkit/core';

export { allowsCut, generate } from './generate.js';

interface Submarine {
  distance: Integer;
  aim: Integer;
  depth: Integer;
}

export default class Dive extends Solution<Submarine> {
  static parseOnce = true;

  parse(input: Input): Submarine {
    const submarine: Submarine = { distance: 0, aim: 0, depth: 0 };
    for (const [command, units] of readCourse(input)) {
      if (command === 'forward') {
        submarine.distance = add(submarine.distance, units);
        submarine.depth = add(submarine.depth, multiply(submarine.aim, units));
      } else submarine.aim = add(submarine.aim, command === 'down' ? units : -units);
    }
    return submarine;
  }

  part1({ distance, aim }: Submarine): Integer {
    return multiply(distance, aim);
  }

  part2({ distance, depth }: Submarine): Integer {
    return multiply(distance, depth);
  }
}

export function readCourse(input: Input): [command: string, units: number][] {
  return input.each`${oneOf('forward', 'down', 'up')} ${natural}`;
}
