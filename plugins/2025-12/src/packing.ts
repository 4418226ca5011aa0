import type { Grid } from '@adventkit/lib/grid';
import { bounds } from '@adventkit/lib/points';

/** A second or two of search. */
const MOST_STATES = 1_000_000;
/** Bounds the size of a state. */
const MOST_WIDTH = 1000;

/** One way to turn a shape, measured from its first cell in reading order. */
interface Pose {
  readonly shape: number;
  readonly cells: bigint;
  readonly left: number;
  readonly right: number;
  readonly down: number;
}

interface State {
  /** The first cell that is still open. */
  readonly cell: number;
  /** Which cells are taken, from that one on. */
  readonly taken: bigint;
  readonly counts: number[];
  /** How many more cells may stay empty. */
  readonly spare: number;
}

/**
 * Whether the presents fit, or `undefined` if the search is too long to tell. The first open cell either starts a
 * present or stays empty. Only the rows just ahead matter to the rest, so in a narrow region most states come again.
 */
export function canPack(
  shapes: Grid<string>[],
  counts: number[],
  width: number,
  height: number,
  spare: number,
): boolean | undefined {
  if (width > MOST_WIDTH) return undefined;
  const poses = shapes.flatMap((grid, shape) => posesOf(grid, shape, width));
  const seen = new Set<string>();
  const stack: State[] = [];
  const visit = (cell: number, taken: bigint, counts: number[], spare: number): void => {
    for (; taken & 1n; taken >>= 1n) cell++;
    const key = `${cell} ${taken.toString(32)} ${counts.join()}`;
    if (seen.has(key)) return;
    seen.add(key);
    stack.push({ cell, taken, counts, spare });
  };

  visit(0, 0n, counts, spare);
  for (let state = stack.pop(); state; state = stack.pop()) {
    const { cell, taken, counts, spare } = state;
    if (counts.every((copies) => copies === 0)) return true;
    if (seen.size > MOST_STATES) return undefined;
    if (spare > 0) visit(cell, taken | 1n, counts, spare - 1);
    const x = cell % width;
    const y = (cell - x) / width;
    for (const { shape, cells, left, right, down } of poses) {
      if (counts[shape] === 0 || x < left || x + right >= width || y + down >= height || taken & cells)
        continue;
      visit(cell, taken | cells, counts.with(shape, counts[shape]! - 1), spare);
    }
  }
  return false;
}

function posesOf(grid: Grid<string>, shape: number, width: number): Pose[] {
  const poses = new Map<string, Pose>();
  for (const turned of grid.orientations()) {
    const points = turned.findAll('#');
    const first = points[0]!;
    const { min, max } = bounds(points);
    if (max.x - min.x >= width) continue;
    const cells = points.reduce(
      (mask, { x, y }) => mask | (1n << BigInt((y - first.y) * width + x - first.x)),
      0n,
    );
    const pose = { shape, cells, left: first.x - min.x, right: max.x - first.x, down: max.y - first.y };
    poses.set(`${cells} ${pose.left} ${pose.right}`, pose);
  }
  return [...poses.values()];
}
