import { working } from '@adventkit/core';
import { breadthFirst, components, Graph, groupBy, sortBy } from '@adventkit/lib';
import Day, { readPipes } from './index.js';

export default working(Day, {
  parse: (input) => Graph.fromLists(readPipes(input)),
  part1(village, show) {
    const search = breadthFirst({
      starts: [0],
      next(program, reach) {
        for (const other of village.neighboursOf(program)) reach(other);
      },
    });
    let total = 0;
    for (const [pipes, programs] of groupBy(search.reached(), (program) => search.costTo(program)))
      show.row({ 'pipes from 0': pipes, 'in all': (total += programs.length), programs: sortBy(programs) });
    return total;
  },
  part2(village, show) {
    const groups = components(village);
    show.table(
      groups.map((programs, index) => ({
        group: index + 1,
        size: programs.length,
        programs: sortBy(programs),
      })),
    );
    return groups.length;
  },
});
