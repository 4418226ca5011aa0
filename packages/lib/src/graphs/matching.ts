import { checkIterable, isIterable, refuse } from '../checks.js';
import { KeyedMap } from '../keys/keyed-map.js';
import { isTupleOrPoint } from '../keys/keys.js';
import { Numbering } from '../keys/numbering.js';
import { Graph } from './graph.js';
import { topologicalOrder } from './topological-order.js';

const FREE = -1;

/**
 * A different value for every key.
 *
 * @example const { chosen, isUnique }: Assignment<string, number> = assign(columnsByField)!;
 */
export interface Assignment<Key, Value> {
  readonly chosen: Map<Key, Value>;
  /** Whether there is no other way to choose. */
  readonly isUnique: boolean;
}

/**
 * Gives as many keys as possible one of their candidates each, and no value to two: a maximum bipartite matching.
 *
 * @example maximumMatching([['a', [1]], ['b', [1]]]).size // 1
 */
export function maximumMatching<Key, Value>(
  candidates: Iterable<readonly [Key, Iterable<Value>]>,
): Map<Key, Value> {
  return match(candidates).chosen;
}

/**
 * Gives every key one of its candidates, and no value to two. It returns `undefined` if that cannot be done.
 *
 * @example assign([['a', [1, 2]], ['b', [1]]]) // a gets 2 and b gets 1, and that is unique
 */
export function assign<Key, Value>(
  candidates: Iterable<readonly [Key, Iterable<Value>]>,
): Assignment<Key, Value> | undefined {
  const { chosen, options, owners } = match(candidates);
  if (chosen.size < options.length) return undefined;
  // Any other choice takes a value that is free, or passes values around a ring of keys.
  const rivals = options.map((values, key) =>
    values.map((value) => owners[value]!).filter((owner) => owner !== key),
  );
  const isUnique =
    !rivals.some((keys) => keys.includes(FREE)) &&
    topologicalOrder(Graph.fromLists(rivals.entries(), { directed: true })) !== undefined;
  return { chosen, isUnique };
}

function match<Key, Value>(
  candidates: Iterable<readonly [Key, Iterable<Value>]>,
): { chosen: Map<Key, Value>; options: number[][]; owners: Int32Array } {
  checkIterable('a matching', candidates, 'a list of [key, candidates]');
  const entries = [...candidates];
  for (const entry of entries) {
    if (!Array.isArray(entry) || !isIterable(entry[1]))
      refuse('a matching', 'each entry as [key, candidates]', entry);
  }
  if (new KeyedMap('a matching', entries).size < entries.length)
    throw new RangeError('a key is listed twice. Give each one list of candidates');
  const numbering = new Numbering<Value>();
  const options = entries.map(([, values]) => Array.from(values, (value) => numbering.add(value)));
  const { picks, owners } = augment(options, numbering.values.length);
  const chosen = entries.some(([key]) => isTupleOrPoint(key))
    ? new KeyedMap<Key, Value>('a matching')
    : new Map<Key, Value>();
  entries.forEach(([key], id) => {
    if (picks[id] !== FREE) chosen.set(key, numbering.values[picks[id]!]!);
  });
  return { chosen, options, owners };
}

/** Each key in turn searches for a free value, through owners that could move on to another. */
function augment(options: number[][], valueCount: number): { picks: Int32Array; owners: Int32Array } {
  const picks = new Int32Array(options.length).fill(FREE);
  const owners = new Int32Array(valueCount).fill(FREE);
  const wantedBy = new Int32Array(valueCount);
  const seenIn = new Int32Array(valueCount).fill(FREE);

  const findFree = (first: number): number => {
    const queue = [first];
    for (const key of queue) {
      for (const value of options[key]!) {
        if (seenIn[value] === first) continue;
        seenIn[value] = first;
        wantedBy[value] = key;
        if (owners[value] === FREE) return value;
        queue.push(owners[value]!);
      }
    }
    return FREE;
  };

  for (let first = 0; first < options.length; first++) {
    for (let value = findFree(first); value !== FREE;) {
      const key = wantedBy[value]!;
      const released = picks[key]!;
      picks[key] = value;
      owners[value] = key;
      value = released;
    }
  }
  return { picks, owners };
}
