import { add, multiply, type Integer } from '@adventkit/core';
import { checkFunction, describe } from '../checks.js';
import { narrow } from '../numbers/exact.js';
import { optionalBy, type By } from './by.js';
import { indexed } from './indexed.js';

/**
 * The sum of the numbers, or of `by` for each item. Past 2^53 it throws: `exactSum` goes further.
 * @example
 * sum(['ab', 'c'], (word) => word.length); // 3
 */
export function sum(items: Iterable<Integer>): number;
export function sum<T>(items: Iterable<T>, by: (item: T, index: number) => Integer): number;
export function sum<T>(items: Iterable<T>, second?: By<T, Integer>, third?: unknown): number {
  const list = indexed('sum', items);
  const by = optionalBy('sum', items, second, third);
  let total = 0;
  for (let i = 0; i < list.length; i++) {
    const given = by ? by(list[i]!, i) : list[i];
    const term = typeof given === 'number' ? given : asNumber('sum', given, i);
    total += term;
    if (!(isInRange(total) && isInRange(term))) refuse('sum', 'exactSum', term, i);
  }
  return total;
}

/**
 * The product of the numbers, or of `by` for each item. Past 2^53 it throws: `exactProduct` goes further.
 * @example
 * product([2, 3, 4]); // 24
 */
export function product(items: Iterable<Integer>): number;
export function product<T>(items: Iterable<T>, by: (item: T, index: number) => Integer): number;
export function product<T>(items: Iterable<T>, second?: By<T, Integer>, third?: unknown): number {
  const list = indexed('product', items);
  const by = optionalBy('product', items, second, third);
  let total = 1;
  for (let i = 0; i < list.length; i++) {
    const given = by ? by(list[i]!, i) : list[i];
    const factor = typeof given === 'number' ? given : asNumber('product', numeral(given), i);
    total *= factor;
    if (!isInRange(total)) refuse('product', 'exactProduct', factor, i);
  }
  // Adding 0 turns -0 into 0.
  return total + 0;
}

/**
 * The sum of whole numbers of any size, which is a bigint only when it must be.
 * @example
 * exactSum([2 ** 52, 2 ** 52, 1]); // 9007199254740993n
 */
export function exactSum(items: Iterable<Integer>): Integer;
export function exactSum<T>(items: Iterable<T>, by: (item: T, index: number) => Integer): Integer;
export function exactSum<T>(items: Iterable<T>, second?: By<T, Integer>, third?: unknown): Integer {
  const list = indexed('exactSum', items);
  const by = optionalBy('exactSum', items, second, third);
  let total: Integer = 0;
  for (let i = 0; i < list.length; i++) {
    const term = asInteger('exactSum', by ? by(list[i]!, i) : list[i], i);
    if (isSafe(total) && isSafe(term) && isInRange(total + term)) total += term;
    // A rounded term could cancel back into the safe range, where `add` would not see it.
    else total = add(total, add(0, term));
  }
  return narrow(total);
}

/**
 * The product of whole numbers of any size, which is a bigint only when it must be.
 * @example
 * exactProduct([2 ** 30, 2 ** 30]); // 1152921504606846976n
 */
export function exactProduct(items: Iterable<Integer>): Integer;
export function exactProduct<T>(items: Iterable<T>, by: (item: T, index: number) => Integer): Integer;
export function exactProduct<T>(items: Iterable<T>, second?: By<T, Integer>, third?: unknown): Integer {
  const list = indexed('exactProduct', items);
  const by = optionalBy('exactProduct', items, second, third);
  let total: Integer = 1;
  for (let i = 0; i < list.length; i++) {
    const factor = asInteger('exactProduct', by ? by(list[i]!, i) : list[i], i);
    if (isSafe(total) && isSafe(factor) && isInRange(total * factor)) total *= factor;
    else total = multiply(total, factor);
  }
  return narrow(total);
}

/**
 * How many items pass the test.
 * @example
 * count('banana', (letter) => letter === 'a'); // 3
 */
export function count<T>(items: Iterable<T>, test: (item: T, index: number) => boolean): number {
  const list = indexed('count', items);
  checkFunction('count', test, 'a test after its list', 'Write count(items, (item) => item === wanted)');
  let total = 0;
  for (let i = 0; i < list.length; i++) if (test(list[i]!, i)) total++;
  return total;
}

/** A bigint that does not fit is refused afterwards, as any number past 2^53 is. A test's result counts as 0 or 1. */
function asNumber(name: string, value: unknown, index: number): number {
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean')
    return Number(value);
  if (typeof value === 'string') throw new TypeError(`${name} was given text. Convert it to numbers first`);
  const advice = Array.isArray(value)
    ? "Flatten the list, or give it a map's values()"
    : 'Give it finite numbers only';
  throw new RangeError(`${name} meets ${describe(value)} at index ${index}. ${advice}`);
}

function asInteger(name: string, value: unknown, index: number): Integer {
  return typeof value === 'bigint' || typeof value === 'number' ? value : asNumber(name, value, index);
}

/** Digits multiply as their number does, since `*` never joins text. */
function numeral(value: unknown): unknown {
  return typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
}

function isSafe(value: Integer): value is number {
  return Number.isSafeInteger(value);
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
