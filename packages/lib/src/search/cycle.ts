import { checkFunction, describe } from '../checks.js';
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
  const next = checked('findCycle', step);
  const seen = new Numbering(key);
  for (let state = start, taken = 0; ; state = next(state), taken++) {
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
): NoInfer<State> {
  if ((typeof steps !== 'bigint' && !Number.isSafeInteger(steps)) || steps < 0) {
    throw new RangeError(
      `cannot take ${typeof steps === 'number' ? steps : describe(steps)} steps. Write stateAfter(start, step, steps)`,
    );
  }
  const next = checked('stateAfter', step);
  const seen = new Numbering(key);
  let state = start;
  for (let taken = 0; taken < steps; taken++) {
    const length = taken - seen.add(state);
    if (length > 0) {
      for (let left = Number((BigInt(steps) - BigInt(taken)) % BigInt(length)); left > 0; left--)
        state = next(state);
      break;
    }
    state = next(state);
  }
  return state;
}

/** A step that forgets its `return` would make every state `undefined`, which repeats at once. */
function checked<State>(name: string, step: (state: State) => unknown): (state: State) => State {
  checkFunction(name, step, 'a function that takes a step, after the start');
  return (state) => {
    const next = step(state) as State;
    if (next === undefined && typeof state === 'object')
      throw new TypeError('`step` returned nothing. Return the next state');
    return next;
  };
}
