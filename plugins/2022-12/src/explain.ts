import { working, type Show } from '@adventkit/core';
import { breadthFirst, Grid } from '@adventkit/lib';
import Day from './index.js';

export function heightOf(mark: string): number {
  return mark.replace('S', 'a').replace('E', 'z').charCodeAt(0);
}

function isWithinReach(from: string, to: string): boolean {
  return heightOf(to) <= heightOf(from) + 1;
}

export function climb(hill: Grid, show: Show, starts: string, canStep = isWithinReach): number {
  const search = breadthFirst({
    starts: hill.findAll((mark) => starts.includes(mark)),
    next(at, reach) {
      for (const to of hill.neighbours(at)) if (canStep(hill.at(at)!, hill.at(to)!)) reach(to);
    },
    isGoal: (at) => hill.at(at) === 'E',
  });
  if (search.cost === undefined) return -1;
  const path = search.path();
  show.map('A shortest route', hill, { path });
  path.forEach((square, steps) => {
    if (steps === 0 || hill.at(square) !== hill.at(path[steps - 1]!))
      show.row({ steps, square, 'comes to': hill.at(square) });
  });
  return search.cost;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (hill, show) => climb(hill, show, 'S'),
  part2: (hill, show) => climb(hill, show, 'Sa'),
});
