import type { Integer } from '@adventkit/core';
import { checkIterable, isObject, refuse } from '../checks.js';
import { checkAtLeast, narrow, widen } from './exact.js';
import { gcd } from './gcd.js';
import { mod, modInverse } from './modular.js';

/**
 * The whole numbers that leave this remainder when divided by this modulus.
 * @example
 * const odd: Congruence = { remainder: 1, modulus: 2 };
 */
export interface Congruence {
  readonly remainder: Integer;
  readonly modulus: Integer;
}

/**
 * The numbers that meet every congruence, or `undefined` if none does. The result's `remainder` is the least of
 * them from 0 up. Moduli may share factors, and remainders may be negative.
 * @example
 * remainderTheorem([
 *   { remainder: 1, modulus: 4 },
 *   { remainder: 3, modulus: 6 },
 * ]); // { remainder: 9, modulus: 12 }
 */
export function remainderTheorem(congruences: Iterable<Congruence>): Congruence | undefined {
  checkIterable('remainderTheorem', congruences, 'a list of { remainder, modulus }');
  let least = 0n;
  let period = 1n;
  for (const congruence of congruences) {
    if (!isObject(congruence) || !('modulus' in congruence))
      refuse('remainderTheorem', 'each as { remainder, modulus }', congruence);
    const { remainder, modulus } = congruence;
    checkAtLeast('the modulus', modulus, 1);
    const shared = gcd(period, widen(modulus));
    const gap = widen(remainder) - least;
    if (gap % shared !== 0n) return undefined;
    const growth = widen(modulus) / shared;
    least += period * mod((gap / shared) * modInverse(period / shared, growth), growth);
    period *= growth;
  }
  return { remainder: narrow(least), modulus: narrow(period) };
}
