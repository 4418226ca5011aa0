import { mistakes } from '@adventkit/core';
import { groupBy, minBy, range, sum } from '@adventkit/lib';
import type { Particle } from './collisions.js';
import { distanceAfter, pullOf } from './explain.js';
import Day from './index.js';

const speedOf = (particle: Particle): number => sum(particle, ({ v }) => Math.abs(v));

/** Particles meet within the first few dozen ticks, in real inputs and in generated ones. */
function leftAfterPairs(swarm: Particle[]): number {
  let left = swarm;
  for (const tick of range(200)) {
    const placeOf = (particle: Particle): string =>
      particle.map(({ p, v, a }) => p + v * tick + (a * tick * (tick + 1)) / 2).join();
    left = [...groupBy(left, placeOf).values()].flatMap((met) => (met.length % 2 === 1 ? met.slice(-1) : []));
  }
  return left.length;
}

export default mistakes(Day, [
  {
    name: 'the first of the least acceleration',
    if: 'the first particle with the least acceleration is chosen, though others tie with it',
    part1: (swarm) => swarm.indexOf(minBy(swarm, pullOf)),
  },
  {
    name: 'a tie goes to the slowest',
    if: 'a tie in acceleration is settled by the starting speed, whichever way that points',
    part1: (swarm) => swarm.indexOf(minBy(swarm, (particle) => [pullOf(particle), speedOf(particle)])),
  },
  {
    name: 'only 100 ticks',
    if: 'the particle that is closest after 100 ticks is chosen',
    part1: (swarm) => swarm.indexOf(minBy(swarm, (particle) => distanceAfter(particle, 100n))),
  },
  {
    name: 'moving before speeding up',
    if: 'a particle moves by its old velocity, and accelerates afterwards',
    part2: (swarm) =>
      new Day().part2(swarm.map((axes) => axes.map(({ p, v, a }) => ({ p, v: v - a, a })) as Particle)),
  },
  {
    name: 'collisions in pairs',
    if: 'particles are removed two at a time, so that one is left where three or five meet',
    failsExamples: [2],
    part2: leftAfterPairs,
  },
]);
