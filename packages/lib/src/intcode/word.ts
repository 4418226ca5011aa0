import type { Integer } from '@adventkit/core';
import { narrow } from '../numbers/exact.js';

/** Checks a value that comes from a day, whose types may not hold: `inputs[i]!` is `undefined` past the end. */
export function wordFrom(value: Integer, role: string): Integer {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return narrow(value);
  const found = typeof value === 'number' ? value : JSON.stringify(value);
  throw new RangeError(`an Intcode ${role} must be a safe integer or a bigint, but it is ${found}`);
}
