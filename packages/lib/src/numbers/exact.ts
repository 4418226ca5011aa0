import type { Integer } from '@adventkit/core';

/** The value, unless it is a fraction or may already be rounded. */
export function safe(value: number): number {
  if (Number.isSafeInteger(value)) return value;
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

/** The same whole number as a `number`, if that is safe. */
export function narrow(value: bigint): Integer {
  const near = Number(value);
  return Number.isSafeInteger(near) ? near : value;
}

/** Refuses all but an exact whole number from `least` up. */
export function checkAtLeast(what: string, value: Integer, least: number): void {
  if (typeof value !== 'bigint') safe(value);
  if (value < least) throw new RangeError(`${what} is ${value}. Give a whole number from ${least} up`);
}
