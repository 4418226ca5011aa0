// Movie Theater: https://adventofcode.com/2025/day/9
// Nothing changes between one corner's coordinate and the next, so the floor shrinks to bands of whole tiles. Edges that
// touch have no band between them, and a notch one tile wide has one. A sweep down the rows keeps, for each column,
// where its run of tiles on or inside the loop began: a rectangle fits if every run across it began by its top.
import { between, Solution, type Input } from '@adventkit/core';
import { max, times } from '@adventkit/lib/collections';
import { point, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

/** Keeps every area exact. */
const coordinate = between(0, 90_000_000);

interface Floor {
  readonly corners: Point[];
  readonly input: Input;
}

interface Edge {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface Passed {
  readonly corner: Point;
  readonly row: number;
}

export default class MovieTheater extends Solution<Floor> {
  static parseOnce = true;

  parse(input: Input): Floor {
    const corners = input.each`${coordinate},${coordinate}`.map(([x, y]) => point(x, y));
    if (corners.length < 2) input.fail('expected two red tiles or more');
    return { corners, input };
  }

  part1({ corners }: Floor): number {
    // A corner that has another beyond it, on both axes, gives no larger rectangle than that one.
    const rightwards = corners.toSorted((a, b) => a.x - b.x);
    const [left, right] = [outermost(rightwards), outermost(rightwards.toReversed())];
    return max(left, (a) => max(right, (b) => area(a, b)));
  }

  part2({ corners, input }: Floor): number {
    const stray = corners.findIndex(
      ({ x, y }, at) => x !== corners.at(at - 1)!.x && y !== corners.at(at - 1)!.y,
    );
    if (stray >= 0) input.record(stray).fail('this tile is not in line with the one before it in the loop');
    return largestInside(corners);
  }
}

function area(a: Point, b: Point): number {
  return (Math.abs(a.x - b.x) + 1) * (Math.abs(a.y - b.y) + 1);
}

/** The corners that are higher or lower than all before them. */
function outermost(corners: Point[]): Point[] {
  let [top, bottom] = [Infinity, -Infinity];
  return corners.filter(({ y }) => {
    if (top <= y && y <= bottom) return false;
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    return true;
  });
}

function largestInside(corners: Point[]): number {
  const columns = bands(corners.map(({ x }) => x));
  const rows = bands(corners.map(({ y }) => y));
  const shrunk = corners.map(({ x, y }) => point(columns.get(x)!, rows.get(y)!));
  const edges = shrunk.map((from, at) => edgeOf(from, shrunk.at(at - 1)!));
  const starting = times(rows.size, (): number[] => []);
  shrunk.forEach(({ y }, corner) => starting[y]!.push(corner));
  const entering = times(rows.size, (): Edge[] => []);
  for (const edge of edges) entering[edge.top]!.push(edge);

  const runStarts = new Int32Array(columns.size);
  /** In each column, the corners that the sweep has passed, from the top. */
  const passed = times(columns.size, (): Passed[] => []);
  let met: Edge[] = [];
  let largest = 0;
  for (let row = 0; row < rows.size; row++) {
    met = met
      .filter(({ bottom }) => bottom >= row)
      .concat(entering[row]!)
      .sort((a, b) => a.left - b.left);
    endRuns(runStarts, met, row);
    for (const at of starting[row]!) {
      const latest = { corner: corners[at]!, row };
      const column = shrunk[at]!.x;
      passed[column]!.push(latest);
      for (let step = -1; step <= 1; step += 2)
        largest = Math.max(largest, largestBeside(latest, column, step, runStarts, passed));
    }
  }
  return largest;
}

/** Numbers the bands along one axis by their first coordinates: one for each value, and one for each gap. */
function bands(values: number[]): Map<number, number> {
  const bands = new Map<number, number>();
  for (const value of new Int32Array(values).sort()) {
    if (!bands.has(value)) bands.set(value, bands.size);
    if (!bands.has(value + 1)) bands.set(value + 1, bands.size);
  }
  return bands;
}

function edgeOf(a: Point, b: Point): Edge {
  return {
    left: Math.min(a.x, b.x),
    right: Math.max(a.x, b.x),
    top: Math.min(a.y, b.y),
    bottom: Math.max(a.y, b.y),
  };
}

/** Ends the runs wherever this row is outside: off the loop, with an even number of crossings to the left. */
function endRuns(runStarts: Int32Array, met: Edge[], row: number): void {
  let isInside = false;
  let column = 0;
  for (const { left, right, bottom } of met) {
    if (!isInside) runStarts.fill(row + 1, column, left);
    if (row < bottom) isInside = !isInside;
    column = Math.max(column, right + 1);
  }
  runStarts.fill(row + 1, column);
}

/** The largest rectangle that fits from a corner to one that was passed, in its column or to one side. */
function largestBeside(
  { corner, row }: Passed,
  from: number,
  step: number,
  runStarts: Int32Array,
  passed: Passed[][],
): number {
  let largest = 0;
  for (let column = from, top = 0; column >= 0 && column < passed.length && top <= row; column += step) {
    if (runStarts[column]! > top) top = runStarts[column]!;
    const others = passed[column]!;
    for (let at = others.length - 1; at >= 0 && others[at]!.row >= top; at--)
      largest = Math.max(largest, area(corner, others[at]!.corner));
  }
  return largest;
}
