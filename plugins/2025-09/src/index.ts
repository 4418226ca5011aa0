// Movie Theater: https://adventofcode.com/2025/day/9
// Nothing changes between one corner's coordinate and the next, so the floor shrinks to bands of whole tiles. Edges that
// touch have no band between them, and a notch one tile wide has one. A sweep down the rows keeps, for each column,
// where its run of tiles on or inside the loop began: a rectangle fits if every run across it began by its top.
import { between, Solution, type Input } from '@adventkit/core';
import { sortBy, times } from '@adventkit/lib/collections';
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

export default class MovieTheater extends Solution<Floor> {
  static parseOnce = true;

  parse(input: Input): Floor {
    const corners = input.each`${coordinate},${coordinate}`.map(([x, y]) => point(x, y));
    if (corners.length < 2) input.fail('expected two red tiles or more');
    return { corners, input };
  }

  part1({ corners }: Floor): number {
    let largest = 0;
    corners.forEach((corner, index) => {
      for (let other = 0; other < index; other++) largest = Math.max(largest, area(corner, corners[other]!));
    });
    return largest;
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

function largestInside(corners: Point[]): number {
  const columns = bands(corners.map(({ x }) => x));
  const rows = bands(corners.map(({ y }) => y));
  const shrunk = corners.map(({ x, y }) => point(columns.get(x)!, rows.get(y)!));
  const edges = shrunk.map((from, at) => edgeOf(from, shrunk.at(at - 1)!));
  const starting = times(rows.size, (): number[] => []);
  shrunk.forEach(({ y }, corner) => starting[y]!.push(corner));

  const runStarts = new Int32Array(columns.size);
  const highestTops = new Int32Array(columns.size);
  const passed: number[] = [];
  let largest = 0;
  for (let row = 0; row < rows.size; row++) {
    endRuns(runStarts, edges, row);
    for (const corner of starting[row]!) {
      reachFrom(shrunk[corner]!.x, runStarts, highestTops);
      for (const other of passed) {
        const { x, y } = shrunk[other]!;
        if (y >= highestTops[x]!) largest = Math.max(largest, area(corners[corner]!, corners[other]!));
      }
      passed.push(corner);
    }
  }
  return largest;
}

/** Numbers the bands along one axis by their first coordinates: one for each value, and one for each gap. */
function bands(values: number[]): Map<number, number> {
  const firsts = sortBy(new Set([...values, ...values.map((value) => value + 1)]));
  return new Map(firsts.map((first, band) => [first, band]));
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
function endRuns(runStarts: Int32Array, edges: Edge[], row: number): void {
  const met = edges.filter(({ top, bottom }) => top <= row && row <= bottom).sort((a, b) => a.left - b.left);
  let isInside = false;
  let column = 0;
  for (const { left, right, bottom } of met) {
    if (!isInside) runStarts.fill(row + 1, column, left);
    if (row < bottom) isInside = !isInside;
    column = Math.max(column, right + 1);
  }
  runStarts.fill(row + 1, column);
}

/** For each column, the highest row at which a rectangle from there to `from` can start. */
function reachFrom(from: number, runStarts: Int32Array, highestTops: Int32Array): void {
  for (let x = from, top = 0; x >= 0; x--) highestTops[x] = top = Math.max(top, runStarts[x]!);
  for (let x = from, top = 0; x < runStarts.length; x++) highestTops[x] = top = Math.max(top, runStarts[x]!);
}
