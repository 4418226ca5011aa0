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
  readonly next: (state: State, reach: (state: State, cost?: number) => void, spent: number) => void;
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

/** A `next` that returns its moves would otherwise look like a search with no path. */
export function refuseMoves(returned: unknown): void {
  if (typeof returned === 'object' && returned !== null && Symbol.iterator in returned) {
    throw new TypeError(
      '`next` returned a list. Call its second argument, `reach`, for each move, and return nothing',
    );
  }
}
