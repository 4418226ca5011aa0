import { multiply, type Integer } from '@adventkit/core';
import { isIndexOfReduce, isObject, refuse } from '../checks.js';
import { listOf } from '../collections/indexed.js';
import { safe, widen } from './exact.js';

/**
 * The greatest common divisor of some whole numbers, or of a list. It is never negative.
 * @example
 * gcd(12, -18); // 6
 * gcd(12, 18, 27); // 3
 */
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(a: Integer, b: Integer): Integer;
export function gcd(...values: number[]): number;
export function gcd(...values: bigint[]): bigint;
export function gcd(...values: Integer[]): Integer;
export function gcd(values: Iterable<number>): number;
export function gcd(values: Iterable<Integer>): Integer;
export function gcd(...values: unknown[]): Integer {
  if (values.length === 2 && !isObject(values[0]))
    return gcdOfTwo(values[0] as Integer, values[1] as Integer);
  return operands('gcd', values).reduce(gcdOfTwo, 0);
}

/**
 * The least common multiple of some whole numbers, or of a list. It is always exact. So that `lcm(periods) * 2`
 * compiles, numbers give the type `number`, but past 2^53 the result is a bigint all the same: a part may return
 * that, and arithmetic with a number throws.
 * @example
 * lcm(4, 6, 10); // 60
 * lcm([4, 6, 10]); // 60
 */
export function lcm(a: number, b: number): number;
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(a: Integer, b: Integer): Integer;
export function lcm(...values: number[]): number;
export function lcm(...values: bigint[]): bigint;
export function lcm(...values: Integer[]): Integer;
export function lcm(values: Iterable<number>): number;
export function lcm(values: Iterable<Integer>): Integer;
export function lcm(...values: unknown[]): Integer {
  return operands('lcm', values).reduce(lcmOfTwo, 1);
}

/** The numbers that a call means, without the index that `map` or `reduce` adds. */
function operands(name: string, values: unknown[]): Integer[] {
  const [first, second, third, fourth] = values;
  if (values.length === 0) refuse(name, 'whole numbers', undefined);
  if (!isObject(first)) {
    return (
      values.length > 2 && isIndexOfReduce(second, third, fourth) ? [first, second] : values
    ) as Integer[];
  }
  if (second !== undefined && typeof second !== 'number') refuse(name, 'nothing after a list', second);
  return listOf(name, first as Iterable<Integer>);
}

function gcdOfTwo(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number') return gcdOfNumbers(safe(a), safe(b));
  return gcdOfBigints(widen(a), widen(b));
}

function lcmOfTwo(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number') {
    return multiply(Math.abs(a) / (gcdOfNumbers(safe(a), safe(b)) || 1), Math.abs(b));
  }
  const [x, y] = [widen(a), widen(b)];
  const multiple = (x / (gcdOfBigints(x, y) || 1n)) * y;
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
