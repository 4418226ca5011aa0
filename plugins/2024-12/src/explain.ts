import { working, type Show } from '@adventkit/core';
import { count, DIRECTIONS, Grid, move, PointSet, sum, turnRight, type Point } from '@adventkit/lib';
import Day from './index.js';

/** The plots of a region that have a fence on one of their four edges. */
export function fenced(region: Point[], out: Point): PointSet {
  const plots = new PointSet(region);
  return new PointSet(region.filter((plot) => !plots.has(move(plot, out))));
}

function perimeter(region: Point[]): number {
  return sum(DIRECTIONS, (out) => fenced(region, out).size);
}

/** Each side is counted at its last piece of fence. */
function sides(region: Point[]): number {
  return sum(DIRECTIONS, (out) => {
    const plots = fenced(region, out);
    return count(plots, (plot) => !plots.has(move(plot, turnRight(out))));
  });
}

export function totalPrice(
  garden: Grid,
  show: Show,
  name: string,
  measure: (region: Point[]) => number,
): number {
  return sum(garden.regions(), (region) => {
    const [first, area, fence] = [region[0]!, region.length, measure(region)];
    show.row({ plant: garden.at(first), 'first plot': first, area, [name]: fence, price: area * fence });
    return area * fence;
  });
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (garden, show) => totalPrice(garden, show, 'perimeter', perimeter),
  part2: (garden, show) => totalPrice(garden, show, 'sides', sides),
});
