import { breadthFirst } from './breadth-first.js';
import type { SearchOptions } from './options.js';

/**
 * Every state that can be reached from the starts, once each, the starts included.
 *
 * @example floodFill({ starts: ['shiny gold'], next: (bag, reach) => holders.get(bag)?.forEach((outer) => reach(outer)) })
 */
export function floodFill<State>(options: Omit<SearchOptions<State>, 'isGoal' | 'allPaths'>): State[] {
  return breadthFirst(options).reached();
}
