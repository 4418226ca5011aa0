import { working } from '@adventkit/core';
import { cartesian, Graph, pairs, sum, topologicalOrder } from '@adventkit/lib';
import Day, { middle } from './index.js';
import type { Rules } from './rules.js';

function brokenRules(pages: number[], rules: Rules): string[] {
  return [...pairs(pages)]
    .filter(([early, late]) => rules.has(late, early))
    .map(([early, late]) => `${late}|${early}`);
}

/** Only the rules between the update's own pages apply. */
function reordered(pages: number[], rules: Rules): number[] {
  const applying = cartesian(pages, pages).filter(([a, b]) => rules.has(a, b));
  return topologicalOrder(Graph.from(applying, { directed: true, nodes: pages }))!;
}

export default working(Day, {
  part1: ({ rules, updates }, show) =>
    sum(updates, ({ pages }) => {
      const broken = brokenRules(pages, rules);
      const adds = broken.length === 0 ? middle(pages) : 0;
      show.row({ update: pages.join(), adds, breaks: broken.slice(0, 3) });
      return adds;
    }),
  part2: ({ rules, updates }, show) =>
    sum(updates, ({ pages }, index) => {
      const ordered = brokenRules(pages, rules).length > 0 ? reordered(pages, rules) : undefined;
      const adds = ordered ? middle(ordered) : 0;
      show.row({ update: index + 1, adds, 'in the right order': ordered?.join() ?? 'already' });
      return adds;
    }),
});
