import { times } from '@adventkit/lib/collections';
import { point, type Point } from '@adventkit/lib/points';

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

/** The tiles of the rectangle with these opposite corners. */
export function area(a: Point, b: Point): number {
  return (Math.abs(a.x - b.x) + 1) * (Math.abs(a.y - b.y) + 1);
}

/** The largest rectangle between two corners that has every tile on or inside the loop. */
export function largestInside(corners: Point[]): number {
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
