import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Working, { bestScore, treesSeen } from './explain.js';

export default mistakes(Working, [
  {
    name: 'low trees are hidden',
    if: 'a tree in the view is not counted when a taller one stands before it, though both are below the tree house',
    part2: (forest, show) =>
      bestScore(forest, show, (line, height) => {
        const view = line.slice(0, treesSeen(line, height));
        return count(view, (tree, index) => view.slice(0, index).every((nearer) => nearer <= tree));
      }),
  },
]);
