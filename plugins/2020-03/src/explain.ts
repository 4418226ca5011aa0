import { working, type Integer, type Show } from '@adventkit/core';
import { exactProduct, Grid, point, range, type Point } from '@adventkit/lib';
import Day, { SLOPES } from './index.js';

export function trees(map: Grid, slope: Point, show: Show): number {
  const path = range(0, map.height, slope.y).map((y, step) => point((step * slope.x) % map.width, y));
  const hits = path.filter((at) => map.at(at) === '#');
  show.map(`Right ${slope.x}, down ${slope.y}`, map, { O: path, X: hits });
  return hits.length;
}

function onSlopes(map: Grid, slopes: Point[], show: Show): Integer {
  const rows = slopes.map((slope) => ({ right: slope.x, down: slope.y, trees: trees(map, slope, show) }));
  show.table(rows);
  return exactProduct(rows, (row) => row.trees);
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (map, show) => onSlopes(map, [point(3, 1)], show),
  part2: (map, show) => onSlopes(map, SLOPES, show),
});
