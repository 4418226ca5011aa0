import { multiply, type Integer } from '@adventkit/core';
import { safe, widen } from './exact.js';

/**
 * The greatest common divisor of two whole numbers, or of a list. It is never negative.
 * @example
 * gcd(12, -18); // 6
 */
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(a: Integer, b: Integer): Integer;
export function gcd(values: Iterable<number>): number;
export function gcd(values: Iterable<Integer>): Integer;
export function gcd(a: Integer | Iterable<Integer>, b?: Integer): Integer {
  if (typeof a === 'object') return Array.from(a).reduce((all, value) => gcd(all, value), 0);
  if (typeof a === 'number' && typeof b === 'number') return gcdOfNumbers(safe(a), safe(b));
  return gcdOfBigints(widen(a), widen(b!));
}

/**
 * The least common multiple of two whole numbers, or of a list. It becomes a bigint when it must.
 * @example
 * lcm([4, 6, 10]); // 60
 */
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(a: Integer, b: Integer): Integer;
export function lcm(values: Iterable<Integer>): Integer;
export function lcm(a: Integer | Iterable<Integer>, b?: Integer): Integer {
  if (typeof a === 'object') return Array.from(a).reduce((all, value) => lcm(all, value), 1);
  if (typeof a === 'number' && typeof b === 'number') {
    return multiply(Math.abs(a) / (gcd(a, b) || 1), Math.abs(b));
  }
  const [x, y] = [widen(a), widen(b!)];
  const multiple = (x / (gcd(x, y) || 1n)) * y;
  return multiple < 0n ? -multiple : multiple;
}

// The two loops are apart so that the compiler sees one kind of number in each.
function gcdOfNumbers(a: number, b: number): number {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return Math.abs(a);
}

function gcdOfBigints(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}
