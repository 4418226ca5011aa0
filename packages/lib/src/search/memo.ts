import { checkFunction } from '../checks.js';
import { checkTextKey, keyOf } from '../keys/key-of.js';
import { isPrimitive, ValueTable } from '../keys/value-table.js';

type Cache = Map<unknown, unknown>;

/**
 * A function that remembers its results. Arguments are compared by value, or by what `key` makes of them.
 * Make it inside a part, so that it does not outlive the input.
 *
 * @example const ways = memo((n: number): number => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
  key?: (...args: NoInfer<Args>) => unknown,
): (...args: Args) => Result {
  checkFunction('memo', compute);
  if (key !== undefined) checkFunction('memo', key, 'a function as its `key`');
  // Equal arrays and objects share one empty object, by which a `Map` can find them.
  let table: ValueTable | undefined;
  const standIns: object[] = [];
  const valueKey = (value: unknown): unknown =>
    isPrimitive(value) ? value : (standIns[(table ??= new ValueTable()).add(value)] ??= {});
  const keyOfArgs = key && ((args: Args): unknown => key(...args));
  // A tree with a level for each argument, so that primitives are never joined into a string.
  const byCount: Cache[] = [];
  return (...args) => {
    const count = keyOfArgs ? 1 : args.length;
    let cache = (byCount[count] ??= new Map<unknown, unknown>());
    for (let at = 0; at < count - 1; at++) {
      const branch = valueKey(args[at]);
      let inner = cache.get(branch) as Cache | undefined;
      if (!inner) cache.set(branch, (inner = new Map()));
      cache = inner;
    }
    const leaf = valueKey(keyOfArgs ? keyOf(args, keyOfArgs) : args[count - 1]);
    let result = cache.get(leaf) as Result;
    if (result === undefined && !cache.has(leaf)) {
      if (key && typeof leaf === 'string' && leaf !== args[0]) checkTextKey(leaf, args[0]);
      cache.set(leaf, (result = compute(...args)));
    }
    return result;
  };
}
