import { working, type DataOf, type Show } from '@adventkit/core';
import { draw, groupBy, PointSet, sortBy, type Point } from '@adventkit/lib';
import Day from './index.js';

type Fold = DataOf<typeof Day>['folds'][number];

function foldAll(dots: Point[], folds: Fold[], show: Show): Point[] {
  for (const [, axis, line] of folds) {
    const before = dots.length;
    dots = [
      ...new PointSet(dots.map((dot) => (dot[axis] > line ? { ...dot, [axis]: 2 * line - dot[axis] } : dot))),
    ];
    show.row({ 'fold along': `${axis}=${line}`, 'dots before': before, 'dots after': dots.length });
  }
  return dots;
}

export default working(Day, {
  part1({ dots, folds }, show) {
    const folded = foldAll(dots, folds.slice(0, 1), show);
    for (const [y, row] of sortBy(
      groupBy(folded, (dot) => dot.y),
      ([y]) => y,
    ))
      show.row({ y, 'dots at x': sortBy(row.map(({ x }) => x)) });
    return folded.length;
  },
  part2({ dots, folds }, show) {
    const folded = foldAll(dots, folds, show);
    show.map('The folded paper', folded);
    return draw(folded);
  },
});
