import { isIndex, refuse } from '../checks.js';

/** What stands for an item. */
export type By<T, V> = (item: T, index: number) => V;

/** The optional function after a list. In `rows.map(sum)` an index is in its place, which means that there is none. */
export function optionalBy<T, V>(
  name: string,
  items: Iterable<T>,
  by: By<T, V> | undefined,
  third: unknown,
): By<T, V> | undefined {
  if (by === undefined || typeof by === 'function') return by;
  if (isIndex(name, items, by, third)) return undefined;
  return refuse(name, 'a function after its list', by, `Write ${name}(items) or ${name}(items, (item) => …)`);
}
