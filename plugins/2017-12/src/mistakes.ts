import { mistakes } from '@adventkit/core';
import { count, Graph, sortBy } from '@adventkit/lib';
import Working from './explain.js';

const withNeighbours = (village: Graph<number>, program: number): number[] => [
  program,
  ...village.neighboursOf(program),
];

export default mistakes(Working, [
  {
    name: 'pipes are followed only one step',
    if: 'a group takes in only the programs that its first one lists, and not those that they list in turn',
    failsExamples: [1],
    part1: (village) => new Set(withNeighbours(village, 0)).size,
    part2(village) {
      const seen = new Set<number>();
      return count(sortBy(village.nodes), (program) => {
        if (seen.has(program)) return false;
        for (const other of withNeighbours(village, program)) seen.add(other);
        return true;
      });
    },
  },
  {
    name: 'one pass down the list',
    if: 'the list is gone through only once, so that a program is missed if its link to 0 is found later',
    failsExamples: [1],
    part1(village) {
      const group = new Set([0]);
      for (const program of sortBy(village.nodes)) {
        if (group.has(program)) for (const other of village.neighboursOf(program)) group.add(other);
      }
      return group.size;
    },
  },
]);
