import { add, multiply, working, type Integer, type Show } from '@adventkit/core';
import { count, exactSum, Grid, manhattan, pairs, range } from '@adventkit/lib';
import Day from './index.js';

export function totalDistance(image: Grid, show: Show, emptyWidth: number): Integer {
  const galaxies = image.findAll('#');
  show.limit(galaxies.length, 1000, 'galaxies');
  const columns = range(image.width).filter((x) => !image.column(x).includes('#'));
  const rows = range(image.height).filter((y) => !image.row(y).includes('#'));
  show.row({ 'empty columns': columns, 'empty rows': rows, 'each counts as': emptyWidth });
  const between = (lines: number[], a: number, b: number): number =>
    count(lines, (line) => Math.min(a, b) < line && line < Math.max(a, b));
  return exactSum(pairs(galaxies), ([from, to]) => {
    const empty = between(columns, from.x, to.x) + between(rows, from.y, to.y);
    const distance = add(manhattan(from, to), multiply(empty, emptyWidth - 1));
    show.row({ from, to, 'in the image': manhattan(from, to), 'empty lines between': empty, distance });
    return distance;
  });
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (image, show, { young }) => totalDistance(image, show, young),
  part2: (image, show, { old }) => totalDistance(image, show, old),
});
