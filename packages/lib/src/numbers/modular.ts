import type { Integer } from '@adventkit/core';
import { checkAtLeast, widen } from './exact.js';

/**
 * The remainder from 0 up to the modulus, even for a negative value. It has the modulus's type.
 * @example
 * mod(-1, 5); // 4
 */
export function mod(value: Integer, modulus: number): number;
export function mod(value: Integer, modulus: bigint): bigint;
export function mod(value: Integer, modulus: Integer): Integer;
export function mod(value: Integer, modulus: Integer): Integer {
  if (isSafe(value) && isSafe(modulus) && modulus > 0) {
    const rest = value % modulus;
    // Adding 0 turns -0 into 0.
    return rest + (rest < 0 ? modulus : 0);
  }
  return wideMod(widen(value), modulus);
}

/**
 * The product's remainder, exact however large the product is.
 * @example
 * modMultiply(2 ** 40, 2 ** 40, 1000); // 176
 */
export function modMultiply(a: Integer, b: Integer, modulus: number): number;
export function modMultiply(a: Integer, b: Integer, modulus: bigint): bigint;
export function modMultiply(a: Integer, b: Integer, modulus: Integer): Integer;
export function modMultiply(a: Integer, b: Integer, modulus: Integer): Integer {
  if (isSafe(a) && isSafe(b) && typeof modulus === 'number') {
    if (Number.isSafeInteger(a * b)) return mod(a * b, modulus);
    if (modulus <= 0x1_0000_0000) {
      // Taken 16 bits at a time, no step passes 2^49, which spares the cost of bigints.
      const x = mod(a, modulus);
      const y = mod(b, modulus);
      return (((x * (y >>> 16)) % modulus) * 0x1_0000 + x * (y & 0xffff)) % modulus;
    }
  }
  return wideMod(widen(a) * widen(b), modulus);
}

/**
 * The power's remainder, by repeated squaring.
 * @example
 * modPower(2, 100, 1000); // 376
 */
export function modPower(base: Integer, exponent: Integer, modulus: number): number;
export function modPower(base: Integer, exponent: Integer, modulus: bigint): bigint;
export function modPower(base: Integer, exponent: Integer, modulus: Integer): Integer;
export function modPower(base: Integer, exponent: Integer, modulus: Integer): Integer {
  checkAtLeast('the exponent', exponent, 0);
  const factor = mod(base, modulus);
  let power = mod(1, modulus);
  for (const bit of exponent.toString(2)) {
    power = modMultiply(power, power, modulus);
    if (bit === '1') power = modMultiply(power, factor, modulus);
  }
  return power;
}

/**
 * What the value must be multiplied by to leave 1. It throws if the value and the modulus share a factor.
 * @example
 * modInverse(3, 7); // 5
 */
export function modInverse(value: Integer, modulus: number): number;
export function modInverse(value: Integer, modulus: bigint): bigint;
export function modInverse(value: Integer, modulus: Integer): Integer;
export function modInverse(value: Integer, modulus: Integer): Integer {
  // Euclid's algorithm, in which a ≡ x × value and b ≡ y × value throughout.
  let [a, b, x, y] = [widen(mod(value, modulus)), widen(modulus), 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  if (a !== 1n) {
    throw new RangeError(
      `${value} has no inverse modulo ${modulus}, since ${a} divides both. Check that their gcd is 1 first`,
    );
  }
  return wideMod(x, modulus);
}

function isSafe(value: Integer): value is number {
  return Number.isSafeInteger(value);
}

function wideMod(value: bigint, modulus: Integer): Integer {
  checkAtLeast('the modulus', modulus, 1);
  const wide = BigInt(modulus);
  const rest = value % wide;
  const least = rest < 0n ? rest + wide : rest;
  return typeof modulus === 'number' ? Number(least) : least;
}
