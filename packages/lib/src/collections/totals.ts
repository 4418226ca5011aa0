import { add, multiply, type Integer } from '@adventkit/core';
import { indexed } from './indexed.js';

/**
 * The sum of the numbers, or of `by` for each item. Past 2^53 it throws: `exactSum` goes further.
 * @example
 * sum(['ab', 'c'], (word) => word.length); // 3
 */
export function sum(items: Iterable<number>): number;
export function sum<T>(items: Iterable<T>, by: (item: T, index: number) => number): number;
export function sum<T>(items: Iterable<T>, by?: (item: T, index: number) => number): number {
  const list = indexed(items);
  let total = 0;
  for (let i = 0; i < list.length; i++) {
    const term = by ? by(list[i]!, i) : (list[i] as number);
    total += term;
    if (!(isInRange(total) && isInRange(term))) refuse('sum', 'exactSum', term, i);
  }
  // `aoc` does not check types, and text would have been joined.
  if (typeof total !== 'number') throw new TypeError('sum was given text. Convert it to numbers first');
  return total;
}

/**
 * The product of the numbers, or of `by` for each item. Past 2^53 it throws: `exactProduct` goes further.
 * @example
 * product([2, 3, 4]); // 24
 */
export function product(items: Iterable<number>): number;
export function product<T>(items: Iterable<T>, by: (item: T, index: number) => number): number;
export function product<T>(items: Iterable<T>, by?: (item: T, index: number) => number): number {
  const list = indexed(items);
  let total = 1;
  for (let i = 0; i < list.length; i++) {
    const factor = by ? by(list[i]!, i) : (list[i] as number);
    total *= factor;
    if (!isInRange(total)) refuse('product', 'exactProduct', factor, i);
  }
  // Adding 0 turns -0 into 0.
  return total + 0;
}

/**
 * The sum of whole numbers of any size, which becomes a bigint when it must.
 * @example
 * exactSum([2 ** 52, 2 ** 52, 1]); // 9007199254740993n
 */
export function exactSum(items: Iterable<Integer>): Integer;
export function exactSum<T>(items: Iterable<T>, by: (item: T, index: number) => Integer): Integer;
export function exactSum<T>(items: Iterable<T>, by?: (item: T, index: number) => Integer): Integer {
  const list = indexed(items);
  let total: Integer = 0;
  for (let i = 0; i < list.length; i++) {
    const term = by ? by(list[i]!, i) : (list[i] as Integer);
    // A rounded term could cancel back into the safe range, where `add` would not see it.
    total = add(total, add(0, term));
  }
  return total;
}

/**
 * The product of whole numbers of any size, which becomes a bigint when it must.
 * @example
 * exactProduct([2 ** 30, 2 ** 30]); // 1152921504606846976n
 */
export function exactProduct(items: Iterable<Integer>): Integer;
export function exactProduct<T>(items: Iterable<T>, by: (item: T, index: number) => Integer): Integer;
export function exactProduct<T>(items: Iterable<T>, by?: (item: T, index: number) => Integer): Integer {
  const list = indexed(items);
  let total: Integer = 1;
  for (let i = 0; i < list.length; i++) total = multiply(total, by ? by(list[i]!, i) : (list[i] as Integer));
  return add(total, 0);
}

/**
 * How many items pass the test.
 * @example
 * count('banana', (letter) => letter === 'a'); // 3
 */
export function count<T>(items: Iterable<T>, test: (item: T, index: number) => boolean): number {
  const list = indexed(items);
  let total = 0;
  for (let i = 0; i < list.length; i++) if (test(list[i]!, i)) total++;
  return total;
}

function isInRange(value: number): boolean {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

function refuse(name: string, exactName: string, value: number, index: number): never {
  throw new RangeError(
    Number.isFinite(value)
      ? `the ${name} passes 2^53 at index ${index}, so it may be rounded. Use ${exactName}`
      : `the ${name} meets ${value} at index ${index}. Give it finite numbers only`,
  );
}
