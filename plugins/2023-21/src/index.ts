// Step Counter: https://adventofcode.com/2023/day/21
// The elf can end on a plot if its distance is at most the steps, and of the same parity.
// Part 2 needs a regularity of real inputs, which it checks: a square, with no rock on its edge or in line with the
// start. Those lanes are as short as any way can be, so some best way into each copy of the map goes through its point
// nearest to the start: a corner, or the end of a lane. Nine searches then give every distance, and the copies in
// each direction are counted in closed form. That holds for any number of steps, with no curve fitted.
//
//     . . | . . . | . .
//     . + | . + . | + .      The start's map is in the middle. Each other copy is entered at its +, and so is every
//     ----+-------+----      copy beyond it: in a straight line at the end of a lane, and in a quadrant at a corner.
//     . + | . S . | + .
//     ----+-------+----
//     . + | . + . | + .
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { openPlots, plotsByDistance, ROCK } from './rings.js';

export { generate } from './generate.js';

const params = { steps: 64, endlessSteps: 26_501_365 };
type Params = typeof params;

interface Garden {
  readonly map: FlatGrid;
  readonly start: number;
  readonly open: Uint8Array;
  /** How many plots are at each distance from the start. */
  readonly plots: number[];
}

export default class StepCounter extends Solution<Garden, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Garden {
    const map = FlatGrid.read(input, '.#S', { border: '#' });
    const start = map.find('S');
    const open = openPlots(map);
    return { map, start, open, plots: plotsByDistance(open, map.stride, start) };
  }

  part1({ plots }: Garden, { steps }: Params): number {
    return withinOneMap(plots, steps);
  }

  part2({ map, start, open, plots }: Garden, { endlessSteps: steps }: Params): Integer {
    checkLanes(map, start);
    const side = map.width;
    /** Along one axis: where the copies before, level and after are entered, and the steps to the first of them. */
    const entries = (from: number): [number, number][] => [
      [side - 1, from + 1],
      [from, 0],
      [0, side - from],
    ];
    let total: Integer = withinOneMap(plots, steps);
    for (const [x, across] of entries(map.x(start))) {
      for (const [y, down] of entries(map.y(start))) {
        if (across + down === 0) continue;
        plotsByDistance(open, map.stride, map.indexOf(x, y)).forEach((count, distance) => {
          total = add(
            total,
            multiply(count, copies(steps - across - down - distance, side, across * down > 0)),
          );
        });
      }
    }
    return total;
  }
}

function withinOneMap(plots: number[], steps: number): number {
  return sum(plots, (count, distance) => (distance <= steps && (steps - distance) % 2 === 0 ? count : 0));
}

/**
 * The copies in which a plot counts, if the nearest leaves so many steps to spare. Those that are k maps further
 * number 1 in a straight line and k + 1 in a quadrant, and every second k has the same parity.
 */
function copies(spare: number, side: number, isQuadrant: boolean): Integer {
  let total: Integer = 0;
  for (let k = 0; k < 2; k++) {
    const left = spare - k * side;
    if (left < 0 || left % 2 !== 0) continue;
    const rings = Math.floor(left / (2 * side)) + 1;
    total = add(total, multiply(rings, isQuadrant ? rings + k : 1));
  }
  return total;
}

function checkLanes(map: FlatGrid, start: number): void {
  const { width, height, cells } = map;
  if (width !== height)
    map.fail(start, `part 2 needs a square map, not ${width} by ${height}. Was it cut short?`);
  const rows = [0, map.y(start), height - 1].map((y): [number, number] => [map.indexOf(0, y), 1]);
  const columns = [0, map.x(start), width - 1].map((x): [number, number] => [map.indexOf(x, 0), map.stride]);
  for (const [first, step] of [...rows, ...columns]) {
    for (let at = first; at < first + width * step; at += step) {
      if (cells[at] !== ROCK) continue;
      map.fail(at, 'part 2 needs no rock on the edge or in line with the start, as in a real input');
    }
  }
}
