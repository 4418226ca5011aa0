import { mistakes } from '@adventkit/core';
import { memo, sum } from '@adventkit/lib';
import { contentsOf } from './explain.js';
import Day, { MINE } from './index.js';

export default mistakes(Day, [
  {
    name: 'a colour counted twice',
    if: 'a colour is counted once for each way in which it can hold a shiny gold bag',
    failsExamples: [1],
    part1({ graph }) {
      const ways = memo((colour: string): number =>
        colour === MINE ? 1 : sum(graph.neighboursOf(colour), (inner) => ways(inner)),
      );
      return sum(graph.nodes, (colour) => ways(colour)) - 1;
    },
  },
  {
    name: 'a bag that does not count itself',
    if: 'only the empty bags are counted, and not the bags that hold them',
    failsExamples: [1],
    part2({ graph }) {
      const inside = memo((colour: string): number =>
        sum(contentsOf(graph, colour), ([copies, inner]) => copies * (inside(inner) || 1)),
      );
      return inside(MINE);
    },
  },
]);
