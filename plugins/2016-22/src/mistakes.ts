import { mistakes } from '@adventkit/core';
import { count, manhattan, max, point } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the empty node has data',
    if: "an empty node counts as a pair's first node too",
    failsExamples: [1, 2],
    part1: (cluster) =>
      new Day().part1(cluster) + count(cluster.nodes, ({ used }) => used === 0) * (cluster.nodes.length - 1),
  },
  {
    name: 'through the wall',
    if: 'the empty node goes straight to the data, through the nodes that are too full to move',
    part2({ nodes }) {
      const empty = nodes.find(({ used }) => used === 0)!;
      const beside = max(nodes, ({ x }) => x) - 1;
      return manhattan(point(empty.x, empty.y), point(beside, 0)) + 1 + 5 * beside;
    },
  },
]);
