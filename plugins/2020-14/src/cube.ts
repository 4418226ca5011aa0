import { bitCount } from '@adventkit/lib/numbers';

export const HALF = 2 ** 18;

/** Enough for any cube with 16 floating bits, however it is overlapped. */
const MOST_CUTS = 2 ** 16;

/** 36 bits, in two halves that the 32-bit operators can take. */
export interface Halves {
  readonly high: number;
  readonly low: number;
}

/** The addresses that have `bits` wherever `fixed` is set. */
export interface Cube {
  readonly bits: Halves;
  readonly fixed: Halves;
}

export function split(value: number): Halves {
  return { high: (value / HALF) | 0, low: value & (HALF - 1) };
}

export function join(high: number, low: number): number {
  return high * HALF + low;
}

export function cubeOf(address: Halves, ones: Halves, floating: Halves): Cube {
  return {
    bits: { high: address.high | ones.high, low: address.low | ones.low },
    fixed: { high: floating.high ^ (HALF - 1), low: floating.low ^ (HALF - 1) },
  };
}

export function meets(a: Cube, b: Cube): boolean {
  return (
    ((a.bits.high ^ b.bits.high) & a.fixed.high & b.fixed.high) === 0 &&
    ((a.bits.low ^ b.bits.low) & a.fixed.low & b.fixed.low) === 0
  );
}

/** How many of a cube's addresses are in none of the others, or `undefined` if that takes too many cuts. */
export function countUncovered(whole: Cube, others: Cube[]): number | undefined {
  let cuts = 0;
  const count = (cube: Cube, near: Cube[]): number => {
    const { bits, fixed } = cube;
    const met = near.filter((other) => meets(cube, other));
    if (!met[0]) return 2 ** (36 - bitCount(fixed.high) - bitCount(fixed.low));
    // The cut is at a bit that floats here and not in the other. With no such bit, the other covers this one.
    const high = lowestBit(met[0].fixed.high & ~fixed.high);
    const low = high === 0 ? lowestBit(met[0].fixed.low & ~fixed.low) : 0;
    if ((high | low) === 0 || ++cuts > MOST_CUTS) return 0;
    const narrower = { high: fixed.high | high, low: fixed.low | low };
    const mirrored = { high: bits.high ^ high, low: bits.low ^ low };
    return count({ bits, fixed: narrower }, met) + count({ bits: mirrored, fixed: narrower }, met);
  };
  const uncovered = count(whole, others);
  return cuts > MOST_CUTS ? undefined : uncovered;
}

function lowestBit(bits: number): number {
  return bits & -bits;
}
