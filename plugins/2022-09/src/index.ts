// Rope Bridge: https://adventofcode.com/2022/day/9
// Once a knot stays put, so do all behind it. No knot leaves the box round the head's path, so a place has a number.
import { natural, oneOf, Solution, type Input } from '@adventkit/core';
import { BitSet } from '@adventkit/lib/collections';
import {
  bounds,
  DOWN,
  LEFT,
  move,
  point,
  RIGHT,
  scale,
  UP,
  type Bounds,
  type Point,
} from '@adventkit/lib/points';

export { generate } from './generate.js';

interface Path {
  readonly motions: { step: Point; count: number }[];
  readonly box: Bounds;
}

const STEPS = { U: UP, R: RIGHT, D: DOWN, L: LEFT };
const MOST_STEPS = 10_000_000;
/** In a larger box, a bit for each place costs more than a set of the places. */
const MOST_BITS = 2 ** 28;

export default class RopeBridge extends Solution<Path> {
  static parseOnce = true;

  parse(input: Input): Path {
    const motions = input.each`${oneOf('U', 'R', 'D', 'L')} ${natural}`.map(([way, count]) => ({
      step: STEPS[way],
      count,
    }));
    const corners = [point(0, 0)];
    let steps = 0;
    motions.forEach(({ step, count }, i) => {
      steps += count;
      if (steps > MOST_STEPS)
        input.record(i).fail(`the head takes over ${MOST_STEPS} steps, too many to follow`);
      corners.push(move(corners[i]!, scale(step, count)));
    });
    return { motions, box: bounds(corners) };
  }

  part1(path: Path): number {
    return tailVisits(path, 2);
  }

  part2(path: Path): number {
    return tailVisits(path, 10);
  }
}

function tailVisits({ motions, box: { min, width, height } }: Path, knots: number): number {
  const xs = new Int32Array(knots).fill(-min.x);
  const ys = new Int32Array(knots).fill(-min.y);
  const visited = width * height <= MOST_BITS ? new BitSet(width * height) : new Set<number>();
  visited.add(ys[0]! * width + xs[0]!);
  for (const { step, count } of motions) {
    for (let taken = 0; taken < count; taken++) {
      let x = (xs[0]! += step.x);
      let y = (ys[0]! += step.y);
      let knot = 1;
      for (; knot < knots; knot++) {
        const dx = x - xs[knot]!;
        const dy = y - ys[knot]!;
        if (dx * dx + dy * dy <= 2) break;
        x = xs[knot]! += Math.sign(dx);
        y = ys[knot]! += Math.sign(dy);
      }
      if (knot === knots) visited.add(y * width + x);
    }
  }
  return visited.size;
}
