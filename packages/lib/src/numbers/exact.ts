import type { Integer } from '@adventkit/core';
import { describe } from '../checks.js';

/** The value, unless it is a fraction or may already be rounded. */
export function safe(value: number): number {
  if (Number.isSafeInteger(value)) return value;
  if (typeof value !== 'number')
    throw new TypeError(`expected a whole number, but was given ${describe(value)}`);
  throw new RangeError(
    Number.isInteger(value)
      ? `${value} is past 2^53, so it may be rounded. Compute it as a bigint`
      : `${value} is not a whole number. Check how it is computed`,
  );
}

/** The same whole number as a bigint. */
export function widen(value: Integer): bigint {
  return typeof value === 'bigint' ? value : BigInt(safe(value));
}

/** A whole number in its one form, a `number` if that is safe, so that `===` and a map's keys work on it. */
export function narrow(value: Integer): Integer {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number') return value + 0;
  return value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

/** Refuses all but an exact whole number from `least` up. */
export function checkAtLeast(what: string, value: Integer, least: number): void {
  if (typeof value !== 'bigint') safe(value);
  if (value < least) throw new RangeError(`${what} is ${value}. Give a whole number from ${least} up`);
}
