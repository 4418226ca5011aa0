import { checkFunction, checkNumber } from '../checks.js';
import { checkLength } from './length.js';

/**
 * The whole numbers from `from`, or 0, up to but not including `to`. A negative step counts down.
 * @example
 * range(3); // [0, 1, 2]
 * range(5, 0, -2); // [5, 3, 1]
 */
export function range(to: number): number[];
export function range(from: number, to: number, step?: number): number[];
export function range(first: number, second?: number, step = 1): number[] {
  const from = second === undefined ? 0 : first;
  const to = second === undefined ? first : second;
  if (typeof from !== 'number' || typeof to !== 'number' || typeof step !== 'number') {
    for (const value of [from, to, step]) checkNumber('range', value, 'numbers');
  }
  if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || !Number.isSafeInteger(step) || step === 0) {
    throw new RangeError(
      `cannot count from ${from} to ${to} in steps of ${step}. Give whole numbers, and a step other than 0`,
    );
  }
  const values: number[] = [];
  for (let value = from; step > 0 ? value < to : value > to; value += step) values.push(value);
  return values;
}

/**
 * An array of `n` items, each made from its index.
 * @example
 * times(3, (i) => i * i); // [0, 1, 4]
 */
export function times<T>(n: number, make: (index: number) => T): T[] {
  checkFunction('times', make, 'a function after its number', 'Write times(n, () => value)');
  checkLength('the number of items', n);
  const items: T[] = [];
  for (let i = 0; i < n; i++) items.push(make(i));
  return items;
}
