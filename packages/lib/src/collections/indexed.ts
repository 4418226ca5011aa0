import { checkIterable, isIterable, isObject } from '../checks.js';

/** The items in a form that an indexed loop can read. Arrays and typed arrays are not copied. */
export function indexed<T>(name: string, items: Iterable<T>): ArrayLike<T> {
  if (Array.isArray(items) || ArrayBuffer.isView(items)) return items as unknown as ArrayLike<T>;
  return listOf(name, items);
}

/** A new array of the items. `name` is the function that was given them, for the error if they are no list. */
export function listOf<T>(name: string, items: Iterable<T>): T[] {
  if (!isIterable(items) && !(isObject(items) && 'length' in items)) checkIterable(name, items);
  return Array.from(items);
}
