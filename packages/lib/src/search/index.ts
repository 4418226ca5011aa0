export { breadthFirst } from './breadth-first.js';
export { findCycle, stateAfter, type Cycle } from './cycle.js';
export { dijkstra, type DijkstraOptions } from './dijkstra.js';
export { findLoop, type Loop, type LoopOptions } from './find-loop.js';
export { firstWhere } from './first-where.js';
export { floodFill } from './flood-fill.js';
export { memo } from './memo.js';
export type { SearchOptions } from './options.js';
export type { SearchResult } from './search-result.js';
