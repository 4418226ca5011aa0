// Clumsy Crucible: https://adventofcode.com/2023/day/17
// A move is a whole straight run, after which the crucible must turn. So a state needs only its block and the axis of
// the next run, and Dijkstra's search finds the cheapest way. Every run is of a lawful length, the last one too.
// A state is 2 × position + axis, where the axis is 0 for a next run across and 1 for one up or down. No run loses
// more than 9 a block, so all that waits is near the current total, and a ring of lists serves as the queue.
import { Solution, type Input } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { FlatGrid, OUTSIDE } from '@adventkit/lib/grid';

export { generate } from './generate.js';

/** More lists than the dearest run has loss, and a power of two. */
const RING = 128;
const UNREACHED = 2 ** 30;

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
  const losses = new Int32Array(2 * cells.length).fill(UNREACHED).fill(0, 2 * start, 2 * start + 2);
  const ring = times(RING, (): number[] => []);
  ring[0]!.push(2 * start, 2 * start + 1);

  const runFrom = (state: number, step: number): void => {
    const turned = 1 - (state & 1);
    let loss = losses[state]!;
    for (let run = 1, at = (state >> 1) + step; run <= longest && cells[at] !== OUTSIDE; run++, at += step) {
      loss += cells[at]!;
      if (run < shortest || loss >= losses[2 * at + turned]!) continue;
      losses[2 * at + turned] = loss;
      ring[loss % RING]!.push(2 * at + turned);
    }
  };

  for (let total = 0, lastBusy = 0; total < lastBusy + RING; total++) {
    for (const waiting = ring[total % RING]!; waiting.length > 0; lastBusy = total) {
      const state = waiting.pop()!;
      if (losses[state]! < total) continue;
      if (state >> 1 === factory) return total;
      const step = state & 1 ? stride : 1;
      runFrom(state, step);
      runFrom(state, -step);
    }
  }
  return city.fail(factory, `no way leads here in runs of ${shortest} to ${longest} blocks`);
}
