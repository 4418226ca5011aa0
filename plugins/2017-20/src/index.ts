// Particle Swarm: https://adventofcode.com/2017/day/20
// After t ticks a coordinate is p + vt + at(t + 1)/2. In the end its sign is fixed, so the distance is such a
// polynomial too, and the least is found by comparing coefficients. Two particles meet at a whole root of their
// difference, so every collision is known with no simulation, and they are then played in order of time.
import { between, either, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';
import { collisions, type Axis, type Particle } from './collisions.js';

export { generate } from './generate.js';

/** Up to this, sums of a few coordinates are exact. */
const LARGEST = 10 ** 14;

export default class ParticleSwarm extends Solution<Particle[]> {
  static parseOnce = true;

  parse(input: Input): Particle[] {
    const value = between(-LARGEST, LARGEST);
    const spaced = either(
      value,
      pattern` ${value}`.map(([number]) => number),
    );
    const vector = pattern`<${spaced},${spaced},${spaced}>`;
    const particles = input.each`p=${vector}, v=${vector}, a=${vector}`.map(([p, v, a]): Particle => [
      { p: p[0], v: v[0], a: a[0] },
      { p: p[1], v: v[1], a: a[1] },
      { p: p[2], v: v[2], a: a[2] },
    ]);
    return particles;
  }

  part1(particles: Particle[]): number {
    const distances = particles.map(distanceInTheEnd);
    const least = distances.reduce((one, other) => (compare(other, one) < 0 ? other : one));
    const best = distances.indexOf(least);
    const rival = distances.findIndex((distance, id) => id > best && compare(distance, least) === 0);
    if (rival >= 0) refuse(`this particle stays exactly as close as particle ${best}`, { record: rival });
    return best;
  }

  part2(particles: Particle[]): number {
    const lastTicks = particles.map(() => Infinity);
    for (const { tick, first, second } of collisions(particles).sort((a, b) => a.tick - b.tick)) {
      if (lastTicks[first]! >= tick && lastTicks[second]! >= tick)
        lastTicks[first] = lastTicks[second] = tick;
    }
    return count(lastTicks, (tick) => tick === Infinity);
  }
}

function distanceInTheEnd(particle: Particle): Axis {
  const distance = { p: 0, v: 0, a: 0 };
  for (const { p, v, a } of particle) {
    const outward = (a || v || p) < 0 ? -1 : 1;
    distance.p += outward * p;
    distance.v += outward * v;
    distance.a += outward * a;
  }
  return distance;
}

function compare(one: Axis, other: Axis): number {
  return one.a - other.a || one.v - other.v || one.p - other.p;
}
