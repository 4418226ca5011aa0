import { working, type Show } from '@adventkit/core';
import { DIRECTIONS, Grid, move, product, topN, type Point } from '@adventkit/lib';
import Day from './index.js';

/** The heights of the trees from one to the edge, nearest first. */
function lineOf(forest: Grid<number>, tree: Point, way: Point): number[] {
  const heights: number[] = [];
  for (let at = move(tree, way); forest.has(at); at = move(at, way)) heights.push(forest.at(at)!);
  return heights;
}

export function treesSeen(line: number[], height: number): number {
  const blocker = line.findIndex((other) => other >= height);
  return blocker < 0 ? line.length : blocker + 1;
}

export function bestScore(forest: Grid<number>, show: Show, look = treesSeen): number {
  const trees = forest.points().map((tree) => {
    const height = forest.at(tree)!;
    const views = DIRECTIONS.map((way) => look(lineOf(forest, tree, way), height));
    return { tree, height, 'sees up, right, down, left': views, score: product(views) };
  });
  const best = topN(trees, 10, ({ score }) => score);
  show.note('These trees have the highest scenic scores.');
  show.table(best);
  return best[0]!.score;
}

export default working(Day, {
  parse: (input) => Grid.digits(input),
  part1(forest, show) {
    const hidden = forest.findAll((height, tree) =>
      DIRECTIONS.every((way) => lineOf(forest, tree, way).some((other) => other >= height)),
    );
    show.map('The visible trees, with a dot for each hidden one', forest, { '.': hidden });
    show.note(`Of the ${forest.width * forest.height} trees, ${hidden.length} are hidden.`);
    return forest.width * forest.height - hidden.length;
  },
  part2: (forest, show) => bestScore(forest, show),
});
