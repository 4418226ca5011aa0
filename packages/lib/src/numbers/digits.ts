import type { Integer } from '@adventkit/core';
import { isCallback } from '../checks.js';
import { checkAtLeast, safe } from './exact.js';

/**
 * The digits of a whole number from 0 up, as they are written.
 * @example
 * digitsOf(407); // [4, 0, 7]
 * digitsOf(6, 2); // [1, 1, 0]
 */
export function digitsOf(value: Integer, base?: number): number[];
export function digitsOf(value: Integer, base = 10, list?: unknown): number[] {
  if (list !== undefined && isCallback(value, base, list)) base = 10;
  checkAtLeast('the number', value, 0);
  checkAtLeast('the base', safe(base), 2);
  const digits: number[] = [];
  for (; value > Number.MAX_SAFE_INTEGER; value = BigInt(value) / BigInt(base)) {
    digits.push(Number(BigInt(value) % BigInt(base)));
  }
  let rest = Number(value);
  do {
    const digit = rest % base;
    digits.push(digit);
    rest = (rest - digit) / base;
  } while (rest > 0);
  return digits.reverse();
}

/**
 * How many decimal digits a whole number from 0 up has.
 * @example
 * digitCount(1000); // 4
 */
export function digitCount(value: Integer): number {
  checkAtLeast('the number', value, 0);
  if (typeof value === 'bigint') return value.toString().length;
  let digits = 1;
  for (let power = 10; power <= value; power *= 10) digits++;
  return digits;
}

/**
 * How many bits are set in a whole number from 0 up. Write `mask >>> 0` for a mask that uses bit 31.
 * @example
 * bitCount(0b1011); // 3
 */
export function bitCount(value: Integer): number {
  if (typeof value === 'number' && value >>> 0 === value) return bitsInWord(value);
  if (typeof value !== 'bigint') safe(value);
  if (value < 0) throw new RangeError(`the mask ${value} is negative. Make it unsigned with >>> 0`);
  if (typeof value === 'number') return bitsInWord(value | 0) + bitsInWord((value / 2 ** 32) | 0);
  let bits = 0;
  for (; value > 0n; value >>= 32n) bits += bitsInWord(Number(value & 0xffff_ffffn));
  return bits;
}

/** Adds neighbouring fields of 1, 2 and 4 bits at once, and then the four bytes. */
function bitsInWord(word: number): number {
  const twos = (word - ((word >>> 1) & 0x5555_5555)) | 0;
  const fours = (twos & 0x3333_3333) + ((twos >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}
