// Probably a Fire Hazard: https://adventofcode.com/2015/day/6
// The rectangles' edges cut the grid into blocks whose lights always agree, so one cell can stand for each block.
import { between, oneOf, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

type Action = 'turn on' | 'turn off' | 'toggle';

/** The first and last blocks that an instruction covers along one axis, the last not included. */
type Span = [from: number, to: number];

interface Axis {
  readonly sizes: number[];
  readonly spans: Span[];
}

interface Display {
  readonly actions: Action[];
  readonly columns: Axis;
  readonly rows: Axis;
}

type Change = (cells: Int32Array, from: number, to: number) => void;

const SWITCHES: Record<Action, Change> = {
  'turn on': (cells, from, to) => cells.fill(1, from, to),
  'turn off': (cells, from, to) => cells.fill(0, from, to),
  toggle(cells, from, to) {
    for (let at = from; at < to; at++) cells[at]! ^= 1;
  },
};

const DIMMERS: Record<Action, Change> = {
  'turn on': (cells, from, to) => brighten(cells, from, to, 1),
  'turn off': (cells, from, to) => brighten(cells, from, to, -1),
  toggle: (cells, from, to) => brighten(cells, from, to, 2),
};

export default class ProbablyAFireHazard extends Solution<Display> {
  static parseOnce = true;

  parse(input: Input): Display {
    const at = between(0, 999);
    const lines = input.each`${oneOf('turn on', 'turn off', 'toggle')} ${at},${at} through ${at},${at}`;
    return {
      actions: lines.map(([action]) => action),
      columns: axisOf(lines.map(([, left, , right]) => [left, right])),
      rows: axisOf(lines.map(([, , top, , bottom]) => [top, bottom])),
    };
  }

  part1(display: Display): number {
    return totalLight(display, SWITCHES);
  }

  part2(display: Display): number {
    return totalLight(display, DIMMERS);
  }
}

function axisOf(corners: [number, number][]): Axis {
  const ends = corners.map(([a, b]): Span => [Math.min(a, b), Math.max(a, b) + 1]);
  const edges = [...new Set(ends.flat())].sort((a, b) => a - b);
  const blocks = new Map(edges.map((edge, block) => [edge, block]));
  return {
    sizes: edges.slice(1).map((edge, block) => edge - edges[block]!),
    spans: ends.map(([from, to]) => [blocks.get(from)!, blocks.get(to)!]),
  };
}

function totalLight({ actions, columns, rows }: Display, changes: Record<Action, Change>): number {
  const width = columns.sizes.length;
  const cells = new Int32Array(width * rows.sizes.length);
  actions.forEach((action, index) => {
    const change = changes[action];
    const [left, right] = columns.spans[index]!;
    const [top, bottom] = rows.spans[index]!;
    for (let y = top; y < bottom; y++) change(cells, y * width + left, y * width + right);
  });
  let total = 0;
  rows.sizes.forEach((height, y) => {
    for (let x = 0; x < width; x++) total += cells[y * width + x]! * columns.sizes[x]! * height;
  });
  return total;
}

function brighten(cells: Int32Array, from: number, to: number, by: number): void {
  for (let at = from; at < to; at++) {
    const level = cells[at]! + by;
    // Only -1 has a sign bit, and taking that away brings it back to 0 with no branch.
    cells[at] = level - (level >> 31);
  }
}
