import { strictEqual } from 'node:assert';
import { Random } from '@adventkit/core';
import { times, ValueMap, ValueSet } from '@adventkit/lib';
import { msOf, ratioOf, type Figure } from './lab.js';

type Tuples = readonly number[][];

function tallyJoined(tuples: Tuples): number {
  const counts = new Map<string, number>();
  for (const tuple of tuples) {
    const key = tuple.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts.size;
}

function tally(tuples: Tuples): number {
  const counts = new ValueMap<number[], number>();
  for (const tuple of tuples) counts.set(tuple, (counts.get(tuple) ?? 0) + 1);
  return counts.size;
}

function visitJoined(tuples: Tuples): number {
  const seen = new Set<string>();
  for (const tuple of tuples) {
    const key = tuple.join();
    if (!seen.has(key)) seen.add(key);
  }
  return seen.size;
}

function visit(tuples: Tuples): number {
  const seen = new ValueSet<number[]>();
  for (const tuple of tuples) if (!seen.has(tuple)) seen.add(tuple);
  return seen.size;
}

/** `ValueMap` and `ValueSet` against a `Map` and a `Set` whose keys are joined, once for each visit. */
export async function* keys(): AsyncGenerator<Figure> {
  const random = new Random(1);
  for (const [length, most] of [
    [2, 140],
    [4, 15],
    [3, 1000],
  ] as const) {
    const tuples = times(200_000, () => times(length, () => random.int(0, most)));
    for (const [name, joined, ours] of [
      ['ValueMap', tallyJoined, tally],
      ['ValueSet', visitJoined, visit],
    ] as const) {
      strictEqual(ours(tuples), joined(tuples));
      const timed = (work: typeof ours) => (): number => msOf(() => work(tuples));
      yield {
        what: `join() over ${name}, on 200,000 tuples of ${length} numbers, of which ${ours(tuples)} differ`,
        atLeast: 2,
        ...(await ratioOf(11, timed(joined), timed(ours))),
      };
    }
  }
}
