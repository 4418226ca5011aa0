import type { Integer } from '@adventkit/core';
import { describe, isObject } from '../checks.js';
import { isList } from '../keys/value-table.js';
import type { By } from './by.js';

/**
 * What items are ordered by. Strings go by their character codes, whatever the locale. Tuples go element by element,
 * and one that is the start of another comes first.
 * @example
 * const inReadingOrder = ({ x, y }: Point): SortKey => [y, x];
 */
export type SortKey = Integer | string | readonly SortKey[];

/** So few are sorted before a typed array could be made. */
const FEW_KEYS = 16;

/** An item's key, which is known to have an order. */
export function keyAt<T>(list: ArrayLike<T>, index: number, by: By<T, SortKey> | undefined): SortKey {
  const key = by ? by(list[index]!, index) : (list[index] as SortKey);
  if (typeof key === 'number' ? key === key : hasOrder(key)) return key;
  const advice = isObject(key)
    ? 'Order by a number, a string or an array of those, such as ({ x, y }) => [y, x]'
    : 'Check how it is computed';
  throw new RangeError(`the value at index ${index} is ${describe(key)}, which has no order. ${advice}`);
}

/** Negative if `a` comes first, and positive if `b` does. */
export function compare(a: SortKey, b: SortKey): number {
  if (typeof a === typeof b && typeof a !== 'object') return a < b ? -1 : a > b ? 1 : 0;
  if (isList(a) && isList(b)) {
    for (let at = 0; at < a.length && at < b.length; at++) {
      const order = compare(a[at]!, b[at]!);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  }
  if (isList(a) || isList(b) || typeof a === 'string' || typeof b === 'string') {
    throw new TypeError(`${describe(a)} and ${describe(b)} have no order. Give every item one kind of key`);
  }
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The keys' indices, in rising order of the keys. Ties keep their order. */
export function orderOf(keys: readonly SortKey[]): number[] {
  const { length } = keys;
  const most = Number.MAX_SAFE_INTEGER / length - 1;
  const isSmall = (key: SortKey): key is number => Number.isInteger(key) && Math.abs(key as number) <= most;
  if (length < FEW_KEYS || !keys.every(isSmall))
    return keys.map((_, i) => i).sort((a, b) => compare(keys[a]!, keys[b]!));

  // Key × length + index orders as the pair does, and a typed array sorts with no call for each comparison.
  const packed = new Float64Array(length);
  for (let i = 0; i < length; i++) packed[i] = keys[i]! * length + i;
  packed.sort();
  return keys.map((_, i) => {
    const rest = packed[i]! % length;
    return (rest < 0 ? rest + length : rest) | 0;
  });
}

function hasOrder(key: unknown): boolean {
  if (isList(key)) return key.every(hasOrder);
  // A date or a fraction has the order of its number.
  const value: unknown = isObject(key) ? key.valueOf?.() : key;
  if (typeof value === 'number') return !Number.isNaN(value);
  return typeof value === 'string' || typeof value === 'bigint' || typeof value === 'boolean';
}

/**
 * Refuses a function that compares two items, as `Array.prototype.sort` takes. By its values alone `(a, b) => a - b`
 * is the key `(value, index) => value - index`, so its parameters must be named as a pair, and it must change its sign
 * when two items change places.
 */
export function checkIsKey<T>(name: string, list: ArrayLike<T>, by: By<T, SortKey> | undefined): void {
  if (by === undefined || by.length !== 2 || list.length < 2 || !hasPairedParameters(by)) return;
  const order = by as unknown as (a: unknown, b: unknown) => unknown;
  const [forwards, backwards] = [order(list[0], list[1]), order(list[1], list[0])];
  const isTied =
    forwards === backwards && Math.abs(Number(forwards)) === 1 && order(list[0], list[0]) === forwards;
  if (
    typeof forwards === 'boolean' ||
    isTied ||
    Math.sign(Number(forwards)) === -Math.sign(Number(backwards))
  ) {
    throw new TypeError(
      `${name} takes a key for one item, not a comparison of two. Write (item) => item.size, or -item.size for the other way round`,
    );
  }
}

const PAIR =
  /^(a,b|b,a|x,y|p,q|m,n|u,v|l,r|left,right|lhs,rhs|first,second|one,(two|other)|prev,next|(\w+)A,\3B|(\w+),\4)$/;

function hasPairedParameters(by: object & { toString(): string }): boolean {
  // A bundler may number a name, and so may a person: `n1, n2`.
  const [, first, second] = /^[^(]*\(\s*(\w+?)\d*\s*,\s*(\w+?)\d*\s*\)/.exec(by.toString()) ?? [];
  return PAIR.test(`${first},${second}`) && first !== undefined;
}
