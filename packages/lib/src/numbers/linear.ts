import type { Integer } from '@adventkit/core';
import { checkArray } from '../checks.js';
import { widen } from './exact.js';
import { gcd } from './gcd.js';

/**
 * An exact fraction in its lowest terms, with a positive denominator. For one that `solveLinear` gives,
 * `Number(fraction)` is its value as a number, and `String(fraction)` is a text such as "3/2".
 * @example
 * const half: Fraction = { numerator: 1n, denominator: 2n };
 */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/**
 * The exact `x` for which `matrix × x = totals`, or `undefined` if there is none or there are many. A row holds
 * one equation's coefficients, and there may be more equations than unknowns.
 * @example
 * solveLinear([[2]], [3]); // [{ numerator: 3n, denominator: 2n }]
 */
export function solveLinear(
  matrix: readonly (readonly Integer[])[],
  totals: readonly Integer[],
): Fraction[] | undefined {
  checkArray('a system of equations', matrix, 'an array of rows');
  for (const row of matrix) checkArray('a system of equations', row, 'each row as an array');
  checkArray('a system of equations', totals, 'an array of totals after its rows');
  const unknowns = matrix[0]?.length ?? 0;
  if (totals.length !== matrix.length || matrix.some((row) => row.length !== unknowns)) {
    throw new RangeError(
      'the equations differ in shape. Give rows of one length, and one total for each row',
    );
  }
  const rows = matrix.map((row, i) => [...row, totals[i]!].map(widen));

  // Bareiss's elimination: the last pivot divides each new entry exactly, which keeps entries whole and small.
  let scale = 1n;
  for (let k = 0; k < unknowns; k++) {
    const at = rows.findIndex((row, i) => i >= k && row[k] !== 0n);
    if (at < 0) return undefined;
    const pivot = rows[at]!;
    rows[at] = rows[k]!;
    rows[k] = pivot;
    for (const row of rows) {
      if (row === pivot) continue;
      for (let j = k + 1; j <= unknowns; j++) row[j] = (row[j]! * pivot[k]! - pivot[j]! * row[k]!) / scale;
    }
    scale = pivot[k]!;
  }

  const scaled = rows.map((row) => row[unknowns]!);
  if (scaled.slice(unknowns).some((total) => total !== 0n)) return undefined;
  return scaled.slice(0, unknowns).map((total) => fraction(total, scale));
}

/**
 * The one solution that `solveLinear` finds, if it is all whole numbers. Otherwise `undefined`, which includes
 * dependent equations that have many solutions.
 * @example
 * solveIntegers([[1, 1], [1, -1]], [10, 4]); // [7n, 3n]
 */
export function solveIntegers(
  matrix: readonly (readonly Integer[])[],
  totals: readonly Integer[],
): bigint[] | undefined {
  const solution = solveLinear(matrix, totals);
  if (!solution?.every(({ denominator }) => denominator === 1n)) return undefined;
  return solution.map(({ numerator }) => numerator);
}

function fraction(numerator: bigint, denominator: bigint): Fraction {
  const shared = gcd(numerator, denominator) * (denominator < 0n ? -1n : 1n);
  // The two methods are not enumerable, so a fraction stays plain data to `memo`, the pool and a test.
  return Object.defineProperties(
    { numerator: numerator / shared, denominator: denominator / shared },
    { valueOf: { value: valueOfFraction }, toString: { value: textOfFraction } },
  );
}

function valueOfFraction(this: Fraction): number {
  let { numerator, denominator } = this;
  // Either may be too large for a number while their quotient is not.
  while (!Number.isFinite(Number(numerator) + Number(denominator)) && denominator >> 128n > 0n) {
    [numerator, denominator] = [numerator >> 64n, denominator >> 64n];
  }
  return Number(numerator / denominator) + Number(numerator % denominator) / Number(denominator);
}

function textOfFraction(this: Fraction): string {
  return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
}
