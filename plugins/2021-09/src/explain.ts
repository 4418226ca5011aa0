import { working, type Show } from '@adventkit/core';
import { floodFill, Grid, product, sortBy, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

function lowPoints(cave: Grid<number>): Point[] {
  return cave.findAll((height, at) => cave.neighbours(at).every((other) => cave.at(other)! > height));
}

export function largestBasins(
  cave: Grid<number>,
  show: Show,
  joins = (_from: number, _to: number): boolean => true,
): number {
  const basins = lowPoints(cave).map((low) =>
    floodFill({
      starts: [low],
      next: (at, reach) => {
        for (const to of cave.neighbours(at))
          if (cave.at(to)! < 9 && joins(cave.at(at)!, cave.at(to)!)) reach(to);
      },
    }),
  );
  const ranked = sortBy(basins, ({ length }) => -length);
  show.map('The three largest basins', cave, { A: ranked[0]!, B: ranked[1]!, C: ranked[2]! });
  show.table(ranked.map((basin) => ({ 'low point': basin[0], size: basin.length })));
  return product(ranked.slice(0, 3), ({ length }) => length);
}

export default working(Day, {
  parse: (input) => Grid.digits(input),
  part1(cave, show) {
    show.map('Low points', cave, { '*': lowPoints(cave) });
    return sum(lowPoints(cave), (at) => {
      show.row({ 'low point': at, height: cave.at(at), risk: cave.at(at)! + 1 });
      return cave.at(at)! + 1;
    });
  },
  part2: (cave, show) => largestBasins(cave, show),
});
