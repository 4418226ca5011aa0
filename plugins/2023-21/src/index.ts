// Step Counter: https://adventofcode.com/2023/day/21
// The elf can end on a plot if its distance is at most the steps, and of the same parity.
// Part 2 needs a regularity of real inputs, which it checks: a square, with no rock on its edge or in line with the
// start. Those lanes are as short as any way can be, so some best way into each copy of the map goes through its point
// nearest to the start: a corner, or the end of a lane. Nine searches then give every distance, and the copies in
// each direction are counted in closed form. That holds for any number of steps, with no curve fitted.
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const params = { steps: 64, endlessSteps: 26_501_365 };
type Params = typeof params;

const ROCK = code('#');

interface Garden {
  readonly map: FlatGrid;
  readonly start: number;
  /** 1 at each position that is a plot. */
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

function openPlots({ cells }: FlatGrid): Uint8Array {
  const open = new Uint8Array(cells.length);
  for (let at = 0; at < cells.length; at++) open[at] = Number(cells[at] !== ROCK);
  return open;
}

/** A search that only counts each ring of plots. */
function plotsByDistance(open: Uint8Array, stride: number, from: number): number[] {
  const unseen = open.slice();
  const queue = new Int32Array(open.length);
  unseen[from] = 0;
  queue[0] = from;
  const plots: number[] = [];
  for (let head = 0, end = 1; head < end;) {
    plots.push(end - head);
    const length = nextRing(unseen, stride, queue, head, end);
    head = end;
    end = length;
  }
  return plots;
}

/** Queues the unseen plots beside a ring, and gives the queue's new length. Rocks are random, so it does not branch. */
function nextRing(unseen: Uint8Array, stride: number, queue: Int32Array, head: number, end: number): number {
  let length = end;
  for (; head < end; head++) {
    const at = queue[head]!;
    length = enqueue(unseen, queue, length, at - stride);
    length = enqueue(unseen, queue, length, at + 1);
    length = enqueue(unseen, queue, length, at + stride);
    length = enqueue(unseen, queue, length, at - 1);
  }
  return length;
}

function enqueue(unseen: Uint8Array, queue: Int32Array, length: number, at: number): number {
  const isNew = unseen[at]!;
  unseen[at] = 0;
  queue[length] = at;
  return length + isNew;
}

function withinOneMap(plots: number[], steps: number): number {
  return plots.reduce(
    (sum, count, distance) => (distance <= steps && (steps - distance) % 2 === 0 ? sum + count : sum),
    0,
  );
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
