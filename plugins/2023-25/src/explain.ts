import { working } from '@adventkit/core';
import { Graph, minimumCut, sortBy } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  parse(input) {
    const lines = input.records().map(({ text }) => text.match(/\w+/g)!);
    return Graph.fromLists(lines.map(([name, ...others]) => [name, others]));
  },
  part1(wiring, show) {
    const { edges, sides } = minimumCut(wiring);
    show.note(`Cut the wires ${edges.map((ends) => ends.join('/')).join(', ')}.`);
    show.table(
      sides.map((side, index) => ({ group: index + 1, size: side.length, components: sortBy(side) })),
    );
    return sides[0].length * sides[1].length;
  },
});
