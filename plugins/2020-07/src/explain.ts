import { add, multiply, working, type Integer } from '@adventkit/core';
import { exactSum, Graph, memo } from '@adventkit/lib';
import Day, { MINE } from './index.js';

export function contentsOf(graph: Graph, colour: string): [copies: number, inner: string][] {
  return graph.neighboursOf(colour).map((inner) => [graph.weight(colour, inner)!, inner]);
}

export default working(Day, {
  part1({ graph }, show) {
    const holders = new Set([MINE]);
    for (const inner of holders) {
      const outers = graph.nodes.filter((outer) => graph.neighboursOf(outer).includes(inner));
      const fresh = outers.filter((outer) => !holders.has(outer));
      for (const outer of fresh) holders.add(outer);
      show.row({
        bag: inner,
        'holders so far': holders.size - 1,
        'new colours that hold it directly': fresh,
      });
    }
    return holders.size - 1;
  },
  part2({ graph }, show) {
    const inside = memo((colour: string): Integer => {
      const contents = contentsOf(graph, colour);
      const bags = exactSum(contents, ([copies, inner]) => multiply(copies, add(1, inside(inner))));
      const terms = contents.map(([copies, inner]) => `${copies} ${inner} * (1 + ${inside(inner)})`);
      show.row({ bag: colour, 'bags inside': bags, 'made up of': terms });
      return bags;
    });
    return inside(MINE);
  },
});
