import { working, type Show } from '@adventkit/core';
import { direction, manhattan, min, move, point, PointMap, sortBy, sum, type Point } from '@adventkit/lib';
import Day, { readWires } from './index.js';
import type { Move } from './wires.js';

/** The point that a wire is at after each step, from the central port. */
export function pathOf(moves: Move[]): Point[] {
  const path = [point(0, 0)];
  for (const [way, length] of moves)
    for (let step = 0; step < length; step++) path.push(move(path.at(-1)!, direction(way)));
  return path;
}

function firstVisits(path: Point[]): PointMap<number> {
  return new PointMap(path.map((at, steps) => [at, steps] as const).reverse());
}

function best(wires: Move[][], show: Show, measure: 'distance' | 'both wires'): number {
  show.limit(
    sum(wires.flat(), ([, length]) => length),
    2_000_000,
    'steps of wire',
  );
  const [first, second] = wires.map((moves) => firstVisits(pathOf(moves))) as [
    PointMap<number>,
    PointMap<number>,
  ];
  const crossings = [...first.keys()].filter((at) => second.has(at) && manhattan(at) > 0);
  const rows = crossings.map((at) => ({
    'right, up': [at.x, 0 - at.y],
    distance: manhattan(at),
    'steps of wire 1': first.get(at),
    'steps of wire 2': second.get(at),
    'both wires': first.get(at)! + second.get(at)!,
  }));
  if (first.size + second.size < 1000)
    show.map('The wires', [...first.keys(), ...second.keys()], {
      1: first.keys(),
      2: second.keys(),
      X: crossings,
      o: [point(0, 0)],
    });
  show.table(sortBy(rows, (row) => row[measure]));
  return min(rows, (row) => row[measure]);
}

export default working(Day, {
  parse: readWires,
  part1: (wires, show) => best(wires, show, 'distance'),
  part2: (wires, show) => best(wires, show, 'both wires'),
});
