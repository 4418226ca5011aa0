// Short code that must compile with no annotation or cast. `pnpm typecheck` reads this file, and nothing runs it.
import * as lib from './index.js';

const { breadthFirst, DIRECTIONS, floodFill, move, point } = lib;

export const turning: number | undefined = breadthFirst({
  starts: [[point(0, 0), 0]],
  next: ([at, facing], reach) => reach([move(at, DIRECTIONS[facing]!), (facing + 1) % 4]),
  isGoal: ([at]) => at.x === 1,
}).cost;

export const counting: number[] = floodFill({ starts: [0], next: (n, reach) => reach((n + 1) % 3) });
export const mapped: number[][] = floodFill({
  starts: [[0, 0]],
  next: (cell, reach) => reach(cell.map((n) => n ^ 1)),
});
export const robots: lib.Point[][] = floodFill({
  starts: [[point(0, 0), point(1, 1)]],
  next: (all, reach) => reach(all.toReversed()),
});
export const generic = <State>(options: lib.SearchOptions<State>): State[] => breadthFirst(options).path();

export const last: number = lib.stateAfter(0, (n) => (n + 1) % 7, 100);
export const text: string = lib.stateAfter('ab', (word) => word.slice(1) + word[0]!, 100);
export const period: number = lib.lcm([2, 3]) * lib.lcm(2, 3, 4) * [2, 3].reduce(lib.lcm);
export const room: number = lib.sum([[lib.interval(1, 2)]], lib.volume);
export const richest: number = lib.max([[1, 2], [3]], (group) => lib.sum(group), { default: 0 });
export const totals: number[] = [[1, 2], [3]].map((group) => lib.sum(group));
export const products: number[] = lib
  .pairs([1, 2, 3])
  .filter(([a]) => a > 1)
  .map(([a, b]) => a * b)
  .toArray();
export const tally: Map<lib.Point, number> = new lib.Counter([point(1, 2)]);
export const cliques: Generator<string[], void> = lib.maximalCliques(new lib.Graph());
