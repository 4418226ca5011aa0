import { add, multiply } from '@adventkit/core';
import { mod, squareRoot } from '@adventkit/lib/numbers';

export interface Axis {
  readonly p: number;
  readonly v: number;
  readonly a: number;
}

export type Particle = [x: Axis, y: Axis, z: Axis];

interface Collision {
  readonly tick: number;
  readonly first: number;
  readonly second: number;
}

/**
 * Every meeting, as if no particle were ever destroyed. If space is wrapped into a cube with an odd side, every path
 * repeats after that many ticks. So only particles that share a cell in one of those ticks can ever meet.
 * With a side of 5, two that meet at tick 37 are also in one cell at tick 2, which is the `phase` that finds them.
 */
export function collisions(particles: Particle[]): Collision[] {
  // About a cell for each particle keeps both the ticks and the pairs few.
  const side = Math.ceil(Math.cbrt(particles.length)) | 1;
  const wrapped = wrap(particles, side);
  const found: Collision[] = [];
  // A cell's particles are a chain: the latest to come, and the one before each.
  const [latest, previous] = [new Int32Array(side ** 3), new Int32Array(particles.length)];
  for (let phase = 0; phase < side; phase++) {
    latest.fill(-1);
    for (let second = 0; second < particles.length; second++) {
      const cell = moveOn(wrapped, second, side);
      previous[second] = latest[cell]!;
      latest[cell] = second;
      for (let first = previous[second]!; first >= 0; first = previous[first]!) {
        const tick = firstMeeting(particles[first]!, particles[second]!);
        if (tick >= 0 && tick % side === phase) found.push({ tick, first, second });
      }
    }
  }
  return found;
}

/** Each particle's position, velocity and acceleration on each axis in turn, from 0 and below `side`. */
function wrap(particles: Particle[], side: number): Int32Array {
  const wrapped = new Int32Array(9 * particles.length);
  let at = 0;
  for (const particle of particles) {
    for (const { p, v, a } of particle) {
      wrapped[at++] = mod(p, side);
      wrapped[at++] = mod(v, side);
      wrapped[at++] = mod(a, side);
    }
  }
  return wrapped;
}

/** Moves a wrapped particle on by a tick, and gives the cell that it was in. */
function moveOn(wrapped: Int32Array, particle: number, side: number): number {
  let cell = 0;
  for (let at = 9 * particle; at < 9 * particle + 9; at += 3) {
    cell = cell * side + wrapped[at]!;
    wrapped[at + 1] = (wrapped[at + 1]! + wrapped[at + 2]!) % side;
    wrapped[at] = (wrapped[at]! + wrapped[at + 1]!) % side;
  }
  return cell;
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
