import { doubled } from '../collections/doubled.js';
import { checkSearch, refuseMoves, type AnyState, type SearchOptions } from './options.js';
import { SearchResult } from './search-result.js';
import { NONE, Trail } from './trail.js';

/**
 * Finds the fewest moves to a goal, or to everywhere. Every move costs 1.
 *
 * @example
 * const { cost } = breadthFirst({
 *   starts: [maze.find('S')],
 *   next: (point, reach) => {
 *     for (const next of maze.neighbours(point)) if (maze.at(next) !== '#') reach(next);
 *   },
 *   isGoal: (point) => maze.at(point) === 'E',
 * });
 */
export function breadthFirst<State extends AnyState>(options: SearchOptions<State>): SearchResult<State> {
  checkSearch('breadthFirst', options);
  const { starts, next, isGoal, allPaths } = options;
  const trail = new Trail(options);
  const goals: number[] = [];
  let limit = options.maxCost ?? Infinity;
  let queue = new Int32Array(256);
  let length = 0;
  let from = NONE;
  let spent = -1;

  const reach = (state: unknown, cost: number = 1, list?: unknown): void => {
    // Under `moves.forEach(reach)` the second argument is an index, which does no harm here.
    if (cost !== 1 && typeof list !== 'object')
      throw new RangeError(
        `breadthFirst counts moves, and this one costs ${cost}. Use dijkstra, or put the parts of a state in one array`,
      );
    const id = trail.offer(state as State, spent + 1, from);
    if (id === NONE) return;
    if (length === queue.length) queue = doubled(queue);
    queue[length++] = id;
  };

  for (const start of starts) reach(start);
  for (let head = 0; head < length; head++) {
    from = queue[head]!;
    spent = trail.costs[from]! | 0;
    if (spent > limit) break;
    trail.settle(from);
    const state = trail.stateOf(from);
    if (isGoal?.(state)) {
      goals.push(from);
      if (!allPaths) break;
      limit = spent;
    } else if (spent < limit) refuseMoves(next(state, reach, spent));
  }
  return new SearchResult(trail, goals);
}
