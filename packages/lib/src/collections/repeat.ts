import { Numbering } from '../keys/numbering.js';
import { indexed } from './indexed.js';

/**
 * The index of the first item that is the same as an earlier one, or -1. Items are compared by value, or by `key`.
 * @example
 * findRepeat('abcb'); // 3
 */
export function findRepeat<T>(items: Iterable<T>, key?: (item: T) => unknown): number {
  const list = indexed('findRepeat', items);
  const seen = new Numbering(key);
  for (let i = 0; i < list.length; i++) if (seen.add(list[i]!) < i) return i;
  return -1;
}
