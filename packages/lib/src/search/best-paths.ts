import { add, type Integer } from '@adventkit/core';
import { NONE } from './trail.js';

/** The states just before one on its best paths. A start has `NONE` among them. */
type ParentsOf = (id: number) => number[];

/** The goals, and every state that a best path to them goes through. */
export function onBestPaths(parentsOf: ParentsOf, goals: readonly number[]): number[] {
  const found = new Set(goals);
  for (const id of found) for (const parent of parentsOf(id)) if (parent !== NONE) found.add(parent);
  return [...found];
}

/** Counts back from the goals. A state passes its count on once all of its children have passed on theirs. */
export function countBestPaths(parentsOf: ParentsOf, goals: readonly number[]): Integer {
  const waiting = new Map<number, number>();
  for (const id of onBestPaths(parentsOf, goals)) {
    for (const parent of parentsOf(id)) waiting.set(parent, (waiting.get(parent) ?? 0) + 1);
  }
  const counts = new Map<number, Integer>(goals.map((goal) => [goal, 1]));
  const ready = [...goals];
  for (const id of ready) {
    for (const parent of parentsOf(id)) {
      counts.set(parent, add(counts.get(parent) ?? 0, counts.get(id)!));
      const left = waiting.get(parent)! - 1;
      if (left > 0) waiting.set(parent, left);
      else if (waiting.delete(parent) && parent !== NONE) ready.push(parent);
    }
  }
  if (waiting.size > 0)
    throw new RangeError('the best paths are endless, since some moves form a loop that costs nothing');
  return counts.get(NONE) ?? 0;
}

/** Walks back from the goals, depth first. */
export function* bestPaths(parentsOf: ParentsOf, goals: readonly number[]): Generator<number[], void> {
  // Counting refuses a loop, which this walk would never leave.
  countBestPaths(parentsOf, goals);
  const path: number[] = [];
  const untried = [[...goals]];
  while (untried.length > 0) {
    const id = untried.at(-1)!.pop();
    if (id === undefined) {
      untried.pop();
      path.pop();
    } else if (id === NONE) yield path.toReversed();
    else {
      path.push(id);
      untried.push(parentsOf(id));
    }
  }
}
