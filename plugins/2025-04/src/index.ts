// Printing Department: https://adventofcode.com/2025/day/4
// Taking a roll away never blocks another, so the order does not matter. Each roll keeps a count of its neighbours,
// and joins the queue as that falls below four.
import { Solution, type Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const ROLL = code('@');
const CROWDED = 4;

interface Floor {
  readonly steps: readonly number[];
  /** How many rolls are around each roll. */
  readonly crowds: Int8Array;
  readonly accessible: number[];
}

export default class PrintingDepartment extends Solution<Floor> {
  static parseOnce = true;

  parse(input: Input): Floor {
    const grid = FlatGrid.read(input, '.@');
    const { cells, allSteps: steps } = grid;
    const crowds = new Int8Array(cells.length);
    const accessible: number[] = [];
    for (const roll of grid.findAll(ROLL)) {
      let crowd = 0;
      for (let way = 0; way < steps.length; way++) crowd += Number(cells[roll + steps[way]!] === ROLL);
      crowds[roll] = crowd;
      if (crowd < CROWDED) accessible.push(roll);
    }
    return { steps, crowds, accessible };
  }

  part1({ accessible }: Floor): number {
    return accessible.length;
  }

  part2({ steps, crowds, accessible }: Floor): number {
    const left = crowds.slice();
    const removed = [...accessible];
    for (const roll of removed) {
      for (const step of steps) if (left[roll + step]!-- === CROWDED) removed.push(roll + step);
    }
    return removed.length;
  }
}
