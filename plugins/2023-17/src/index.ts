// Clumsy Crucible: https://adventofcode.com/2023/day/17
// A move is a whole straight run, after which the crucible must turn. So a state needs only its block and the axis of
// the next run, and Dijkstra's search finds the cheapest way. Every run is of a lawful length, the last one too.
// A state is 2 × position + axis, where the axis is 0 for a next run across and 1 for one up or down.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid, OUTSIDE } from '@adventkit/lib/grid';
import { dijkstra } from '@adventkit/lib/search';

export { generate } from './generate.js';

export default class ClumsyCrucible extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.digits(input);
  }

  part1(city: FlatGrid): number {
    return leastHeatLoss(city, 1, 3);
  }

  part2(city: FlatGrid): number {
    return leastHeatLoss(city, 4, 10);
  }
}

function leastHeatLoss(city: FlatGrid, shortest: number, longest: number): number {
  const { cells, stride } = city;
  const start = city.indexOf(0, 0);
  const factory = city.indexOf(city.width - 1, city.height - 1);
  const isDone = new Uint8Array(2 * cells.length);
  const { cost } = dijkstra({
    starts: [2 * start, 2 * start + 1],
    size: isDone.length,
    next: (state, reach) => {
      isDone[state] = 1;
      const axis = state & 1;
      for (let sign = -1; sign <= 1; sign += 2) {
        const step = axis === 0 ? sign : sign * stride;
        let loss = 0;
        let at = (state >> 1) + step;
        for (let run = 1, last = longest; run <= last && cells[at] !== OUTSIDE; run++, at += step) {
          loss += cells[at]!;
          if (run >= shortest && isDone[2 * at + 1 - axis] === 0) reach(2 * at + 1 - axis, loss);
          // Runs that set out from here did so at less cost, which leaves only the blocks too near for them.
          if (isDone[2 * at + axis] === 1) last = Math.min(last, run + shortest - 1);
        }
      }
    },
    isGoal: (state) => state >> 1 === factory,
  });
  return cost ?? city.fail(factory, `no way leads here in runs of ${shortest} to ${longest} blocks`);
}
