import { inspect } from 'node:util';
import type { Integer } from '@adventkit/core';

/** A value in its one form, a number if that is safe, so that `===` and a map's keys work on it. */
export function narrow(value: Integer): Integer {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number') return value + 0;
  return value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

/** Checks a value that comes from a day, whose types may not hold: `inputs[i]!` is `undefined` past the end. */
export function wordFrom(value: Integer, role: string): Integer {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return narrow(value);
  throw new RangeError(`an Intcode ${role} must be a safe integer or a bigint, but it is ${inspect(value)}`);
}
