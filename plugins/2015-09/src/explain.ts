import { working, type Show } from '@adventkit/core';
import { Graph, groupBy, minBy, permutations, sortBy, windows } from '@adventkit/lib';
import Day from './index.js';

/** Tries every order of the places. `sign` is 1 for the shortest route, and -1 for the longest. */
export function bestRoute(map: Graph, show: Show, sign: number, starts = map.nodes): number {
  show.limit(map.size, 9, 'places');
  const legsOf = (route: string[]): number[] =>
    windows(route, 2).map(([from, to]) => map.weight(from, to) ?? Infinity);
  const routes = permutations(map.nodes)
    .map((route) => ({ route, distance: legsOf(route).reduce((a, b) => a + b, 0) }))
    .filter(({ route, distance }) => starts.includes(route[0]!) && distance < Infinity);
  const bests = [...groupBy(routes, ({ route }) => route[0]).values()].map((fromOne) =>
    minBy(fromOne, ({ distance }) => sign * distance),
  );
  show.note(`This is the ${sign > 0 ? 'shortest' : 'longest'} route from each place, with the best first.`);
  const ranked = sortBy(bests, ({ distance }) => sign * distance);
  for (const { route, distance } of ranked) show.row({ route, legs: legsOf(route), distance });
  return ranked[0]!.distance;
}

export default working(Day, {
  part1: (map, show) => bestRoute(map, show, 1),
  part2: (map, show) => bestRoute(map, show, -1),
});
