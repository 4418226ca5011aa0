// The N-Body Problem: https://adventofcode.com/2019/day/12
// The three axes never affect each other, so the whole repeats after the least common multiple of their periods.
// A step can be undone, so the first state to come again is the start.
import { between, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, range, transpose } from '@adventkit/lib/collections';
import { lcm } from '@adventkit/lib/numbers';
import { period, simulate, type Axis } from './motion.js';

export { generate } from './generate.js';

const params = { steps: 1000, longestPeriod: 100_000_000 };
type Params = typeof params;

export default class TheNBodyProblem extends Solution<Axis[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Axis[] {
    const place = between(-1e15, 1e15);
    const moons = input.each`<x=${place}, y=${place}, z=${place}>`;
    if (moons.length !== 4) input.fail(`expected four moons, found ${moons.length}`);
    return transpose(moons) as Axis[];
  }

  part1(axes: Axis[], { steps }: Params): Integer {
    const ends = axes.map((axis) => simulate(axis, steps));
    return exactSum(range(4), (moon) =>
      multiply(
        exactSum(ends, ({ positions }) => Math.abs(positions[moon]!)),
        exactSum(ends, ({ velocities }) => Math.abs(velocities[moon]!)),
      ),
    );
  }

  part2(axes: Axis[], { longestPeriod }: Params): Integer {
    const tooLong = `an axis does not repeat in ${longestPeriod} steps. Some never do; to go on, raise longestPeriod`;
    return lcm(axes.map((axis) => period(axis, longestPeriod) ?? refuse(tooLong)));
  }
}
