import { checkFunction, checkOptions, refuseExtra } from '../checks.js';
import { KeyedMap } from '../keys/keyed-map.js';
import { isTupleOrPoint } from '../keys/keys.js';
import { indexed, listOf } from './indexed.js';
import { checkLength } from './length.js';
import type { Tuple } from './tuple.js';

/**
 * The items under their keys, both in the order in which they were met. Tuples and points are keys by value, and
 * other objects by identity.
 * @example
 * groupBy(['ab', 'c', 'de'], (word) => word.length); // Map { 2 => ['ab', 'de'], 1 => ['c'] }
 */
export function groupBy<T, K>(items: Iterable<T>, by: (item: T, index: number) => K): Map<K, T[]> {
  const list = indexed('groupBy', items);
  checkFunction('groupBy', by, 'a function after its list', 'Write groupBy(items, (item) => …)');
  let groups = new Map<K, T[]>();
  for (let i = 0; i < list.length; i++) {
    const key = by(list[i]!, i);
    if (isTupleOrPoint(key) && groups.constructor === Map) groups = new KeyedMap<K, T[]>('groupBy', groups);
    const group = groups.get(key);
    if (group) group.push(list[i]!);
    else groups.set(key, [list[i]!]);
  }
  return groups;
}

/**
 * The items cut into runs of `size`. Items left over are an error, unless `partial` allows a short last run.
 * @example
 * chunks([1, 2, 3, 4], 2); // [[1, 2], [3, 4]]
 * chunks([1, 2, 3], 2, { partial: true }); // [[1, 2], [3]]
 */
export function chunks<T, N extends number>(items: Iterable<T>, size: N): Tuple<T, N>[];
export function chunks<T>(items: Iterable<T>, size: number, options: { partial: boolean }): T[][];
export function chunks<T>(items: Iterable<T>, size: number, options = { partial: false }): T[][] {
  checkOptions('chunks', options, ['partial']);
  checkLength("a chunk's size", size, 1);
  const list = arrayOf('chunks', items);
  if (!options.partial && list.length % size !== 0) {
    throw new RangeError(
      `${list.length} items do not make whole chunks of ${size}. Pass { partial: true } to allow a short one`,
    );
  }
  const runs: T[][] = [];
  for (let i = 0; i < list.length; i += size) runs.push(list.slice(i, i + size));
  return runs;
}

/**
 * Every run of `size` neighbouring items.
 * @example
 * windows([1, 2, 3], 2); // [[1, 2], [2, 3]]
 */
export function windows<T, N extends number>(items: Iterable<T>, size: N): Tuple<T, N>[];
export function windows<T>(items: Iterable<T>, size: number, extra?: unknown): T[][] {
  checkLength("a window's size", size, 1);
  if (extra !== undefined)
    refuseExtra('windows', 'It moves on by one item. For runs that do not overlap, use chunks');
  const list = arrayOf('windows', items);
  const runs: T[][] = [];
  for (let i = 0; i + size <= list.length; i++) runs.push(list.slice(i, i + size));
  return runs;
}

/**
 * The lists' first items, then their second items, and so on. Lists of different lengths are an error.
 * @example
 * zip([1, 2], 'ab'); // [[1, 'a'], [2, 'b']]
 */
export function zip<T extends unknown[]>(...lists: { [I in keyof T]: Iterable<T[I]> }): T[] {
  return transpose<unknown>(lists.map((list) => arrayOf('zip', list))) as T[];
}

/**
 * The columns of a table. Rows of different lengths are an error.
 * @example
 * transpose(['ab', 'cd']); // [['a', 'c'], ['b', 'd']]
 */
export function transpose<T>(rows: Iterable<Iterable<T>>): T[][] {
  const table = listOf('transpose', rows).map((row) => indexed('a row of transpose', row));
  const width = table[0]?.length ?? 0;
  const odd = table.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    throw new RangeError(
      `the list at index ${odd} has ${table[odd]!.length} items, and the first has ${width}. Cut or pad them to one length`,
    );
  }
  const columns: T[][] = [];
  for (let x = 0; x < width; x++) columns.push(table.map((row) => row[x]!));
  return columns;
}

function arrayOf<T>(name: string, items: Iterable<T>): readonly T[] {
  return Array.isArray(items) ? (items as T[]) : listOf(name, items);
}
