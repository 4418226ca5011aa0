// Trick Shot: https://adventofcode.com/2021/day/17
// The axes are independent. After a given number of steps, each coordinate grows with its starting velocity, so the
// velocities that hit then are a range on each axis. Uniting those over all steps counts every shot once, wherever
// the target lies. Past twice its reach in steps, only a probe that has stalled and falls back to 0 can still hit.
import { between, Solution, type Input } from '@adventkit/core';
import { DefaultMap, max, sum, times } from '@adventkit/lib/collections';
import { interval, merge, size, type Interval } from '@adventkit/lib/ranges';
import { firstWhere } from '@adventkit/lib/search';

export { generate } from './generate.js';

/** For each upward velocity that can hit, the forward ones that do. */
type Shots = Map<number, Interval[]>;

const FARTHEST = 1_000_000;

export default class TrickShot extends Solution<Shots> {
  static parseOnce = true;

  parse(input: Input): Shots {
    const edge = between(-FARTHEST, FARTHEST);
    const edges = input.read`target area: x=${edge}..${edge}, y=${edge}..${edge}`;
    const [left, right, bottom, top] = edges;
    if (left > right || bottom > top) input.fail('expected the lower end of each range first');
    const reach = max(edges, Math.abs);
    const lastStep = 2 * reach + 2;
    const forward = (steps: number): Interval | undefined => {
      const first = firstWhere(-reach, reach + 2, (velocity) => drift(velocity, steps) >= left)!;
      const beyond = firstWhere(-reach, reach + 2, (velocity) => drift(velocity, steps) > right)!;
      return first < beyond ? interval(first, beyond - 1) : undefined;
    };
    // A probe that is still moving forward after so many steps has passed the target, so later steps are all alike.
    const stalled = Math.ceil(Math.sqrt(2 * reach)) + 1;
    const forwards = times(stalled + 1, forward);
    if (bottom <= 0 && top >= 0 && forwards[stalled])
      input.fail('a shot of any height can fall on this target');

    const shots = new DefaultMap<number, Interval[]>(() => []);
    for (let steps = 1; steps <= lastStep; steps++) {
      const lowest = Math.ceil((bottom + triangular(steps - 1)) / steps);
      const highest = Math.floor((top + triangular(steps - 1)) / steps);
      const velocities = forwards[Math.min(steps, stalled)];
      if (velocities)
        for (let upward = lowest; upward <= highest; upward++) shots.get(upward).push(velocities);
    }
    return shots;
  }

  part1(shots: Shots): number {
    return triangular(Math.max(max(shots.keys()), 0));
  }

  part2(shots: Shots): number {
    return sum(shots.values(), (ranges) => sum(merge(ranges), size));
  }
}

function triangular(n: number): number {
  return (n * (n + 1)) / 2;
}

/** How far drag lets a probe go in so many steps. */
function drift(velocity: number, steps: number): number {
  const speed = Math.abs(velocity);
  return Math.sign(velocity) * (triangular(speed) - triangular(Math.max(speed - steps, 0)));
}
