import { checkFunction, describe } from '../checks.js';
import { Frontier } from './frontier.js';
import { checkSearch, refuseMoves, type AnyState, type SearchOptions } from './options.js';
import { SearchResult } from './search-result.js';
import { NONE, Trail } from './trail.js';

/**
 * What to search when moves have costs.
 *
 * @example const options: DijkstraOptions<Point> = { starts, next, isGoal, estimate: (at) => manhattan(at, end) };
 */
export interface DijkstraOptions<State> extends SearchOptions<State> {
  /**
   * Makes the search A*: at most the cost from a state to the nearest goal, or `Infinity` if there is no way.
   * The costs of states that are off the best paths are the best only if it never falls by more than a move costs.
   */
  readonly estimate?: (state: State) => number;
}

/**
 * Finds the cheapest way to a goal, or to everywhere. No move may cost less than 0.
 *
 * @example
 * const { cost } = dijkstra({
 *   starts: [start],
 *   size: cells.length,
 *   next: (at, reach) => {
 *     for (const step of steps) if (cells[at + step] !== OUTSIDE) reach(at + step, cells[at + step]);
 *   },
 *   isGoal: (at) => at === end,
 * });
 */
export function dijkstra<State extends AnyState>(options: DijkstraOptions<State>): SearchResult<State> {
  checkSearch('dijkstra', options);
  const { starts, next, isGoal, estimate, allPaths } = options;
  if (estimate !== undefined) checkFunction('dijkstra', estimate, 'a function as `estimate`');
  const trail = new Trail(options);
  const frontier = new Frontier();
  const goals: number[] = [];
  let limit = options.maxCost ?? Infinity;
  let from = NONE;

  function reach(given: unknown, price?: number, list?: unknown): void {
    if (list !== undefined) refuseThird(list);
    // A cost that is given as `undefined` is a lookup that failed, such as one outside a grid.
    const cost = arguments.length < 2 ? 1 : price;
    if (typeof cost !== 'number') return refuseCost(cost);
    const state = given as State;
    const total = from === NONE ? 0 : trail.costs[from]! + cost;
    if (!(cost >= 0 && total <= Number.MAX_SAFE_INTEGER)) return refuseCost(cost);
    const id = trail.offer(state, total, from);
    if (id === NONE) return;
    const priority = estimate === undefined ? total : total + Math.max(estimate(state), 0);
    if (priority < Infinity) frontier.push(id, priority);
    else if (Number.isNaN(priority)) throw new RangeError('`estimate` did not return a number');
  }

  for (const start of starts) reach(start);
  while (frontier.size > 0) {
    from = frontier.pop();
    if (frontier.priority > limit) break;
    if (!trail.settle(from)) continue;
    const state = trail.stateOf(from);
    if (isGoal?.(state)) {
      goals.push(from);
      if (!allPaths) break;
      limit = trail.costs[from]!;
    } else refuseMoves(next(state, reach, trail.costs[from]!));
  }
  return new SearchResult(trail, goals);
}

/** A move that costs `Infinity` is no move. Any other cost that gets here is a mistake. */
function refuseCost(cost: unknown): void {
  if (cost === Infinity) return;
  if (typeof cost !== 'number') {
    const advice =
      cost === undefined
        ? 'Is the move outside the grid?'
        : 'Convert it to a number, or read the grid with Grid.digits';
    throw new TypeError(`a move cannot cost ${describe(cost)}. ${advice}`);
  }
  throw new RangeError(
    cost >= 0 ? 'a path costs too much for a number to hold exactly' : `a move cannot cost ${cost}`,
  );
}

/** `moves.forEach(reach)` passes each index where a cost goes, and then the list, which gives it away. */
function refuseThird(third: unknown): never {
  if (typeof third !== 'object')
    throw new TypeError('`reach` takes a state and a cost. Put the parts of a state in one array');
  throw new TypeError(
    '`reach` was handed to `forEach`, whose index would be taken for a cost. Write `(move) => reach(move)`',
  );
}
