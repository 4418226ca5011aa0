import { working, type DataOf, type Show } from '@adventkit/core';
import { bounds, breadthFirst, Grid, manhattan, point, samePoint, sum } from '@adventkit/lib';
import Day from './index.js';

type Node = DataOf<typeof Day>['nodes'][number];

/** The fewest moves that bring the data to the top left. A move swaps the gap with a neighbour. */
function slide(nodes: Node[], show: Show): number {
  show.limit(nodes.length, 500, 'nodes');
  const empty = nodes.find(({ used }) => used === 0)!;
  const { width, height } = bounds(nodes.map(({ x, y }) => point(x, y)));
  const grid = Grid.filled(width, height, '.');
  for (const { x, y, used } of nodes) if (used > empty.size) grid.set(point(x, y), '#');
  const start = { data: point(width - 1, 0), gap: point(empty.x, empty.y) };
  show.map('The data G, the empty node _, and # for what is too large to move', grid, {
    G: [start.data],
    _: [start.gap],
  });
  const states = breadthFirst({
    starts: [start],
    next({ data, gap }, reach) {
      for (const to of grid.neighbours(gap))
        if (grid.at(to) !== '#') reach({ data: samePoint(to, data) ? gap : data, gap: to });
    },
    isGoal: ({ data }) => manhattan(data) === 0,
  }).path();
  show.table(states.map(({ data, gap }, moves) => ({ moves, 'empty node': gap, 'the data': data })));
  return states.length - 1;
}

export default working(Day, {
  part1: ({ nodes }, show) =>
    sum(nodes, (a) => {
      const takers = nodes.filter((b) => a.used > 0 && b !== a && a.used <= b.size - b.used);
      show.row({
        node: point(a.x, a.y),
        used: a.used,
        available: a.size - a.used,
        'fits on': takers.map(({ x, y }) => point(x, y)),
      });
      return takers.length;
    }),
  part2: ({ nodes }, show) => slide(nodes, show),
});
