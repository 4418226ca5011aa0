import { working, type Show } from '@adventkit/core';
import { breadthFirst, Grid, minBy, permutations, range, sortBy, sum, windows } from '@adventkit/lib';
import Day from './index.js';

/** The fewest steps between each two numbers, which are given from 0 up. */
function stepsBetween(ducts: Grid): number[][] {
  const stops = sortBy(
    ducts.findAll((mark) => /\d/.test(mark)),
    (stop) => ducts.at(stop)!,
  );
  return stops.map((from) => {
    const search = breadthFirst({
      starts: [from],
      next(at, reach) {
        for (const to of ducts.neighbours(at)) if (ducts.at(to) !== '#') reach(to);
      },
    });
    return stops.map((to) => search.costTo(to)!);
  });
}

export function legsOf(steps: number[][], route: number[]): number[] {
  return windows(route, 2).map(([from, to]) => steps[from]![to]!);
}

export function bestRoute(steps: number[][], ending: number[]): number[] {
  const routes = permutations(range(1, steps.length)).map((order) => [0, ...order, ...ending]);
  return minBy(routes, (route) => sum(legsOf(steps, route)));
}

function fewestSteps(ducts: Grid, show: Show, ending: number[]): number {
  const numbers = sortBy(
    ducts
      .rows()
      .flat()
      .filter((mark) => /\d/.test(mark)),
  );
  const steps = stepsBetween(ducts);
  show.table(
    steps.map((row, from) => ({
      from: numbers[from],
      ...Object.fromEntries(row.map((cell, to) => [`to ${numbers[to]}`, cell])),
    })),
  );
  const route = bestRoute(steps, ending);
  show.row({ 'the best route': route.map((stop) => numbers[stop]), 'its legs': legsOf(steps, route) });
  return sum(legsOf(steps, route));
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (ducts, show) => fewestSteps(ducts, show, []),
  part2: (ducts, show) => fewestSteps(ducts, show, [0]),
});
