// Particle Swarm: https://adventofcode.com/2017/day/20
// After t ticks a coordinate is p + vt + at(t + 1)/2. In the end its sign is fixed, so the distance is such a
// polynomial too, and the least is found by comparing coefficients. Two particles meet at a whole root of their
// difference, so every collision is known with no simulation, and they are then played in order of time.
import { add, between, either, multiply, pattern, Solution, type Input } from '@adventkit/core';
import { count, sum } from '@adventkit/lib/collections';
import { squareRoot } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

type Axis = { p: number; v: number; a: number };
type Particle = [x: Axis, y: Axis, z: Axis];
type Swarm = { particles: Particle[]; input: Input };
type Collision = { tick: number; first: number; second: number };

/** Up to this, sums of a few coordinates are exact. */
const LARGEST = 10 ** 14;

export default class ParticleSwarm extends Solution<Swarm> {
  static parseOnce = true;

  parse(input: Input): Swarm {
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
    return { particles, input };
  }

  part1({ particles, input }: Swarm): number {
    const [best, next] = particles
      .map((particle, id) => ({ id, ...distanceInTheEnd(particle) }))
      .sort(compare);
    if (next && compare(best!, next) === 0) {
      input.record(next.id).fail(`this particle stays exactly as close as particle ${best!.id}`);
    }
    return best!.id;
  }

  part2({ particles }: Swarm): number {
    const lastTicks = particles.map(() => Infinity);
    for (const { tick, first, second } of collisions(particles).sort((a, b) => a.tick - b.tick)) {
      if (lastTicks[first]! >= tick && lastTicks[second]! >= tick)
        lastTicks[first] = lastTicks[second] = tick;
    }
    return count(lastTicks, (tick) => tick === Infinity);
  }
}

function distanceInTheEnd(particle: Particle): Axis {
  const outward = (term: keyof Axis): number =>
    sum(particle, (axis) => Math.sign(axis.a || axis.v || axis.p) * axis[term]);
  return { p: outward('p'), v: outward('v'), a: outward('a') };
}

function compare(one: Axis, other: Axis): number {
  return one.a - other.a || one.v - other.v || one.p - other.p;
}

/** Every meeting, as if no particle were ever destroyed. */
function collisions(particles: Particle[]): Collision[] {
  const found: Collision[] = [];
  for (let second = 1; second < particles.length; second++) {
    for (let first = 0; first < second; first++) {
      const tick = firstMeeting(particles[first]!, particles[second]!);
      if (tick >= 0) found.push({ tick, first, second });
    }
  }
  return found;
}

/** The tick, or -1. It is a root of at² + bt + c, which is twice the gap on the first axis that has one. */
function firstMeeting(one: Particle, other: Particle): number {
  for (let axis = 0; axis < 3; axis++) {
    const a = one[axis]!.a - other[axis]!.a;
    const b = 2 * (one[axis]!.v - other[axis]!.v) + a;
    const c = 2 * (one[axis]!.p - other[axis]!.p);
    if (a === 0 && b === 0 && c === 0) continue;
    if (a === 0) return meetAt(one, other, -c / b) ? Math.abs(c / b) : -1;
    const root = rootOfDiscriminant(a, b, c);
    if (root < 0) return -1;
    const spread = Math.sign(a) * root;
    const early = (-b - spread) / (2 * a);
    const late = (-b + spread) / (2 * a);
    return meetAt(one, other, early) ? early : meetAt(one, other, late) ? late : -1;
  }
  return 0;
}

/** The square root of b² - 4ac if that is whole, and otherwise -1. */
function rootOfDiscriminant(a: number, b: number, c: number): number {
  if (b * b + Math.abs(4 * a * c) <= Number.MAX_SAFE_INTEGER) {
    const discriminant = b * b - 4 * a * c;
    if (discriminant < 0) return -1;
    const root = Math.floor(Math.sqrt(discriminant));
    return root * root === discriminant ? root : -1;
  }
  const discriminant = BigInt(b) ** 2n - 4n * BigInt(a) * BigInt(c);
  const root = squareRoot(discriminant < 0n ? 0n : discriminant);
  return root * root === discriminant ? Number(root) : -1;
}

function meetAt(one: Particle, other: Particle, tick: number): boolean {
  return tick >= 0 && Number.isInteger(tick) && one.every((axis, i) => areLevel(axis, other[i]!, tick));
}

function areLevel(one: Axis, other: Axis, tick: number): boolean {
  const doubleSpeed = add(2 * (one.v - other.v), multiply(one.a - other.a, tick + 1));
  return multiply(doubleSpeed, tick) == 2 * (other.p - one.p);
}
