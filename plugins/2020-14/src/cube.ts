import { bitCount } from '@adventkit/lib/numbers';

export const HALF = 2 ** 18;

/** Enough for any cube with 16 floating bits, however it is overlapped. */
const MOST_CUTS = 2 ** 16;

/** 36 bits, in two halves that the 32-bit operators can take. */
export interface Halves {
  readonly high: number;
  readonly low: number;
}

/** The addresses that have these bits, in each half, wherever the half's mask is set. */
export interface Cube extends Halves {
  readonly highMask: number;
  readonly lowMask: number;
}

export function split(value: number): Halves {
  return { high: (value / HALF) | 0, low: value & (HALF - 1) };
}

export function join(high: number, low: number): number {
  return high * HALF + low;
}

export function cubeOf(address: Halves, ones: Halves, floating: Halves): Cube {
  return {
    high: address.high | ones.high,
    low: address.low | ones.low,
    highMask: floating.high ^ (HALF - 1),
    lowMask: floating.low ^ (HALF - 1),
  };
}

export function meets(a: Cube, b: Cube): boolean {
  return (
    ((a.high ^ b.high) & a.highMask & b.highMask) === 0 && ((a.low ^ b.low) & a.lowMask & b.lowMask) === 0
  );
}

/** How many of a cube's addresses are in none of the others, or `undefined` if that takes too many cuts. */
export function countUncovered(whole: Cube, others: Cube[]): number | undefined {
  let cuts = 0;
  const count = (cube: Cube, near: Cube[]): number => {
    const met = near.filter((other) => meets(cube, other));
    if (!met[0]) return 2 ** (36 - bitCount(cube.highMask) - bitCount(cube.lowMask));
    // The cut is at a bit that floats here and not in the other. With no such bit, the other covers this one.
    const highCut = lowestBit(met[0].highMask & ~cube.highMask);
    const lowCut = highCut === 0 ? lowestBit(met[0].lowMask & ~cube.lowMask) : 0;
    if ((highCut | lowCut) === 0 || ++cuts > MOST_CUTS) return 0;
    const { high, low } = cube;
    const highMask = cube.highMask | highCut;
    const lowMask = cube.lowMask | lowCut;
    return (
      count({ high, low, highMask, lowMask }, met) +
      count({ high: high ^ highCut, low: low ^ lowCut, highMask, lowMask }, met)
    );
  };
  const uncovered = count(whole, others);
  return cuts > MOST_CUTS ? undefined : uncovered;
}

function lowestBit(bits: number): number {
  return bits & -bits;
}
