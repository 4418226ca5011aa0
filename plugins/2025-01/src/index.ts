// Secret Entrance: https://adventofcode.com/2025/day/1
// Each whole revolution passes 0 once, and the clicks left over pass it if they reach that far. A turn to the left is
// a turn to the right in a mirror, so a dial that starts on 0 has a whole revolution to go either way.
import { natural, oneOf, Solution, type Input, type Integer } from '@adventkit/core';
import { count, exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const MARKS = 100;
const START = 50;

interface Rotation {
  readonly end: number;
  readonly zeros: number;
}

export default class SecretEntrance extends Solution<Rotation[]> {
  static parseOnce = true;

  parse(input: Input): Rotation[] {
    let dial = START;
    return input.each`${oneOf('L', 'R')}${natural}`.map(([way, clicks]) => {
      const rotation = rotate(dial, way === 'L', clicks);
      dial = rotation.end;
      return rotation;
    });
  }

  part1(rotations: Rotation[]): number {
    return count(rotations, ({ end }) => end === 0);
  }

  part2(rotations: Rotation[]): Integer {
    return exactSum(rotations, ({ zeros }) => zeros);
  }
}

function rotate(dial: number, isLeft: boolean, clicks: number): Rotation {
  const spare = clicks % MARKS;
  const toZero = isLeft && dial > 0 ? dial : MARKS - dial;
  return {
    end: (dial + (isLeft ? MARKS - spare : spare)) % MARKS,
    zeros: (clicks - spare) / MARKS + (spare >= toZero ? 1 : 0),
  };
}
