import { describe } from '../checks.js';

/** Refuses a length that is fractional or too small, on which a loop would never end or would end wrongly. */
export function checkLength(what: string, length: number, least = 0): void {
  if (!Number.isSafeInteger(length) || length < least) {
    throw new RangeError(
      `${what} is ${typeof length === 'number' ? length : describe(length)}. Give a whole number from ${least} up`,
    );
  }
}
