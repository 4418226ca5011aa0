import { checkFunction, checkIterable, checkNumber, checkOptions, isPlain, refuse } from '../checks.js';

/**
 * What to search. `next` calls `reach` for each move, so that no list of moves is ever made.
 *
 * @example
 * const options: SearchOptions<number> = {
 *   starts: [1],
 *   next: (n, reach) => { reach(n + 1); reach(n * 2); },
 *   isGoal: (n) => n === 100,
 * };
 */
export interface SearchOptions<State> {
  /** The states that cost nothing. */
  readonly starts: Iterable<State> & object;
  /**
   * Calls `reach` with each state that is one move from `state`, and that move's cost, which is 1 by default and
   * must be in `breadthFirst`. `spent` is the cost of getting to `state`. A state must not change once it is passed on.
   */
  readonly next: (
    state: State,
    reach: (state: State | AnyLength<State>, cost?: number) => void,
    spent: number,
  ) => void;
  /** Ends the search at the cheapest such state. Without it, the search goes everywhere. */
  readonly isGoal?: (state: State) => boolean;
  /** What makes two states the same. By default, their values: a number is fastest, and a class needs a key. */
  readonly key?: (state: State) => unknown;
  /** Promises that every state is an integer from 0 and below this, which makes the search much faster. */
  readonly size?: number;
  /** Leaves out the states that cost more than this. */
  readonly maxCost?: number;
  /** Keeps every best path, for the result's `bestStates`, `countPaths` and `paths`. */
  readonly allPaths?: boolean;
}

/** Any type at all. As a constraint, its `[]` makes TypeScript infer `[point, 0]` as a tuple, and not as a mixed array. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export type AnyState = [] | {} | null | undefined;

/** A tuple of one type is often made by `map` or `with`, whose results have no length in their type. */
export type AnyLength<State> = State extends [infer First, ...unknown[]]
  ? State extends First[]
    ? First[]
    : never
  : never;

/** What other libraries call an option, whose absence here would change the result in silence. */
const OTHER_NAMES = {
  isGoal: ['goal', 'end', 'target', 'isEnd', 'isTarget', 'isDone', 'done', 'until'],
  maxCost: ['maxSteps', 'maxDepth', 'limit'],
};

/** Refuses options that cannot mean what they say. */
export function checkSearch<State>(name: string, options: SearchOptions<State>): void {
  checkOptions(name, options, ['starts', 'next']);
  const { starts, next, isGoal, size, maxCost } = options;
  if (typeof starts === 'string') refuse(name, 'a list as `starts`', starts, 'Write starts: [start]');
  checkIterable(name, starts, 'a list as `starts`');
  checkFunction(name, next, 'a function as `next`', 'Write next: (state, reach) => { reach(…) }');
  if (isGoal !== undefined)
    checkFunction(name, isGoal, 'a function as `isGoal`', 'Write isGoal: (state) => …');
  if (size !== undefined) checkNumber(name, size, 'a number as `size`');
  if (maxCost !== undefined) checkNumber(name, maxCost, 'a number as `maxCost`');
  if (!isPlain(options)) return;
  for (const option of ['isGoal', 'maxCost'] as const) {
    const other = option in options ? undefined : OTHER_NAMES[option].find((wrong) => wrong in options);
    if (other) throw new TypeError(`${name} has no option \`${other}\`. Give \`${option}\``);
  }
  if ('cost' in options && typeof options.cost === 'function') {
    throw new TypeError(`${name} has no option \`cost\`. Give dijkstra each move's cost: reach(state, cost)`);
  }
}

/** A `next` that returns its moves would otherwise look like a search with no path. */
export function refuseMoves(returned: unknown): void {
  if (typeof returned !== 'object' || returned === null) return;
  if ('then' in returned)
    throw new TypeError('`next` is async, and a search does not wait. Take away `async`');
  if (Symbol.iterator in returned) {
    throw new TypeError(
      '`next` returned a list. Call its second argument, `reach`, for each move, and return nothing',
    );
  }
}
