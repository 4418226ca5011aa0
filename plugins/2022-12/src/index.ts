// Hill Climbing Algorithm: https://adventofcode.com/2022/day/12
// One search, backwards from the summit, gives the distance from every square at once.
import { Solution, type Input } from '@adventkit/core';
import { code, FlatGrid, UNREACHED } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Hill {
  readonly map: FlatGrid;
  readonly start: number;
  readonly distances: Int32Array;
}

export default class HillClimbingAlgorithm extends Solution<Hill> {
  static parseOnce = true;

  parse(input: Input): Hill {
    const map = FlatGrid.read(input, 'abcdefghijklmnopqrstuvwxyzSE');
    const { cells } = map;
    const [start, summit] = [map.find('S'), map.find('E')];
    cells[start] = code('a');
    cells[summit] = code('z');
    return { map, start, distances: map.distances(summit, (to, from) => cells[from]! <= cells[to]! + 1) };
  }

  part1(hill: Hill): number {
    return shortestClimb(hill, [hill.start]);
  }

  part2(hill: Hill): number {
    return shortestClimb(hill, hill.map.findAll('a'));
  }
}

function shortestClimb({ map, start, distances }: Hill, starts: number[]): number {
  let shortest = Infinity;
  for (const at of starts) if (distances[at] !== UNREACHED) shortest = Math.min(shortest, distances[at]!);
  return shortest < Infinity ? shortest : map.fail(start, 'no path leads up to "E"');
}
