import { Numbering } from '../keys/numbering.js';

/**
 * Where a sequence of states starts to repeat.
 *
 * @example const { first, length, states }: Cycle<number> = findCycle(seed, step);
 */
export interface Cycle<State> {
  /** How many steps lead to the first state that comes again. */
  readonly first: number;
  /** After how many more it does. */
  readonly length: number;
  /** The `first + length` different states, as `step` returned them. */
  readonly states: State[];
}

/**
 * Takes steps until a state repeats. States are compared by value, or by `key`.
 *
 * @example findCycle(1, (n) => (n * 2) % 12) // first 2, length 2, states 1, 2, 4, 8
 */
export function findCycle<State>(
  start: State,
  step: (state: State) => State,
  key?: (state: State) => unknown,
): Cycle<State> {
  const seen = new Numbering(key);
  for (let state = start, taken = 0; ; state = step(state), taken++) {
    const first = seen.add(state);
    if (first < taken) return { first, length: taken - first, states: seen.values };
  }
}

/**
 * The state after so many steps, skipping the whole turns of a cycle. `step` may change its state and return it.
 *
 * @example stateAfter(dish, spin, 1_000_000_000, String)
 */
export function stateAfter<State>(
  start: State,
  step: (state: State) => State,
  steps: number | bigint,
  key?: (state: State) => unknown,
): State {
  if (steps < 0 || (typeof steps === 'number' && !Number.isSafeInteger(steps))) {
    throw new RangeError(`cannot take ${steps} steps`);
  }
  const seen = new Numbering(key);
  let state = start;
  for (let taken = 0; taken < steps; taken++) {
    const length = taken - seen.add(state);
    if (length > 0) {
      for (let left = Number((BigInt(steps) - BigInt(taken)) % BigInt(length)); left > 0; left--)
        state = step(state);
      break;
    }
    state = step(state);
  }
  return state;
}
