// Hex Ed: https://adventofcode.com/2017/day/11
// In axial coordinates a step is an addition, and the distance from the start has a closed form.
import { Solution, type Input } from '@adventkit/core';
import { HEX_FLAT, hexDistance, move, point } from '@adventkit/lib/points';

export { generate } from './generate.js';

interface Walk {
  readonly distance: number;
  readonly furthest: number;
}

const STEPS = new Map(Object.entries(HEX_FLAT));

export default class HexEd extends Solution<Walk> {
  static parseOnce = true;

  parse(input: Input): Walk {
    const start = point(0, 0);
    let child = start;
    let furthest = 0;
    input.text.split(',').forEach((name, i) => {
      const step =
        STEPS.get(name.trim()) ?? input.split(',')[i]!.trim().fail('expected n, ne, se, s, sw or nw');
      child = move(child, step);
      furthest = Math.max(furthest, hexDistance(child, start));
    });
    return { distance: hexDistance(child, start), furthest };
  }

  part1({ distance }: Walk): number {
    return distance;
  }

  part2({ furthest }: Walk): number {
    return furthest;
  }
}
