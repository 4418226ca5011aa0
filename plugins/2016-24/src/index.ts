// Air Duct Spelunking: https://adventofcode.com/2016/day/24
// A breadth-first search from each number gives the distances between them, and what is left is the shortest tour.
import { Solution, type Input } from '@adventkit/core';
import { shortestTour } from '@adventkit/lib/graphs';
import { FlatGrid, UNREACHED } from '@adventkit/lib/grid';

export { generate } from './generate.js';

export default class AirDuctSpelunking extends Solution<number[][]> {
  static parseOnce = true;

  parse(input: Input): number[][] {
    const ducts = FlatGrid.read(input, '#.0123456789');
    const others = [...'123456789'].filter((mark) => input.text.includes(mark));
    const stops = ['0', ...others].map((mark) => ducts.find(mark));
    return stops.map((from) => {
      const steps = ducts.distances(from, '#');
      return stops.map((to) =>
        steps[to] === UNREACHED ? ducts.fail(to, 'no path leads here from 0') : steps[to]!,
      );
    });
  }

  part1(distances: number[][]): number {
    return shortestTour(distances, { start: 0 })!.length;
  }

  part2(distances: number[][]): number {
    return shortestTour(distances, { start: 0, returns: true })!.length;
  }
}
