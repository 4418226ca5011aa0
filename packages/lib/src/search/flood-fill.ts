import { breadthFirst } from './breadth-first.js';
import { checkSearch, type AnyState, type SearchOptions } from './options.js';

/**
 * Every state that can be reached from the starts, once each, the starts included.
 *
 * @example floodFill({ starts: ['shiny gold'], next: (bag, reach) => holders.get(bag)?.forEach((outer) => reach(outer)) })
 */
export function floodFill<State extends AnyState>(
  options: Omit<SearchOptions<State>, 'isGoal' | 'allPaths'>,
): State[] {
  checkSearch('floodFill', options);
  return breadthFirst(options).reached();
}
