import type { Point } from '@adventkit/lib/points';

/** Some tiles of a row, with both ends. */
interface Run {
  left: number;
  right: number;
}

/** An edge of the loop that the sweep has met. */
interface Edge extends Readonly<Run> {
  readonly bottom: number;
}

/** A corner that the sweep has passed, and the run around it that every row since has had. */
interface Passed extends Run {
  readonly corner: Point;
}

/** The tiles of the rectangle with these opposite corners. */
export function area(a: Point, b: Point): number {
  return (Math.abs(a.x - b.x) + 1) * (Math.abs(a.y - b.y) + 1);
}

/** The largest rectangle between two corners that has every tile on or inside the loop. */
export function largestInside(corners: Point[]): number {
  const downwards = corners.map((_, at) => at).sort((a, b) => corners[a]!.y - corners[b]!.y);
  const rowOf = (rank: number): number => (rank < corners.length ? corners[downwards[rank]!]!.y : Infinity);
  let edges: Edge[] = [];
  let runs: Run[] = [];
  let passed: Passed[] = [];
  let largest = 0;
  for (let next = 0, row = rowOf(0); next < corners.length;) {
    const first = next;
    edges = edges.filter(({ bottom }) => bottom >= row);
    for (; rowOf(next) === row; next++) meetEdges(edges, corners, downwards[next]!);

    const above = runs;
    runs = runsOf(edges, row);
    if (above.some(({ left, right }) => (runAt(runs, left)?.right ?? -1) < right))
      passed = narrow(passed, runs);

    for (let rank = first; rank < next; rank++) {
      const corner = corners[downwards[rank]!]!;
      const { left, right } = runAt(runs, corner.x)!;
      passed.push({ left, right, corner });
      largest = Math.max(largest, largestWith(corner, passed));
    }
    // The rows between two that have corners are all alike.
    row = next > first ? row + 1 : rowOf(next);
  }
  return largest;
}

/** Adds a corner's edges that do not go up from it, and keeps the list in order from the left. */
function meetEdges(edges: Edge[], corners: Point[], at: number): void {
  const { x, y } = corners[at]!;
  for (const end of [corners.at(at - 1)!, corners[(at + 1) % corners.length]!]) {
    if (end.y < y || end.x < x) continue;
    let place = edges.length;
    for (; place > 0 && edges[place - 1]!.left > x; place--) edges[place] = edges[place - 1]!;
    edges[place] = { left: x, right: end.x, bottom: end.y };
  }
}

/** A row's tiles that are on the loop, or have an odd number of its crossings to their left. */
function runsOf(edges: Edge[], row: number): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let isInside = false;
  for (const { left, right, bottom } of edges) {
    if (run && (isInside || left <= run.right + 1)) run.right = Math.max(run.right, right);
    else runs.push((run = { left, right }));
    if (row < bottom) isInside = !isInside;
  }
  return runs;
}

function runAt(runs: Run[], x: number): Run | undefined {
  let low = 0;
  for (let high = runs.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (runs[middle]!.right < x) low = middle + 1;
    else high = middle;
  }
  const run = runs[low];
  return run && run.left <= x && x <= run.right ? run : undefined;
}

/** Cuts each corner's run to what this row has of it, and drops a corner whose own column has left the loop. */
function narrow(passed: Passed[], runs: Run[]): Passed[] {
  return passed.filter((own) => {
    const run = runAt(runs, own.corner.x);
    if (!run) return false;
    own.left = Math.max(own.left, run.left);
    own.right = Math.min(own.right, run.right);
    return true;
  });
}

function largestWith(corner: Point, passed: Passed[]): number {
  let largest = 0;
  for (let at = 0; at < passed.length; at++) {
    const other = passed[at]!;
    if (other.left <= corner.x && corner.x <= other.right)
      largest = Math.max(largest, area(corner, other.corner));
  }
  return largest;
}
