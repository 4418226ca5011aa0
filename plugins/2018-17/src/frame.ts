import { times } from '@adventkit/lib/collections';
import type { FlatGrid } from '@adventkit/lib/grid';

const LARGEST = 300;
/** The window moves in leaps, so that the picture stands still while a basin fills. */
const LEAP = 50;

/** A window on the ground, always of one size, with a position near its middle. */
export function frameAround(grid: FlatGrid, at: number): string {
  const [left, width] = windowOn(grid.x(at), grid.width);
  const [top, height] = windowOn(grid.y(at), grid.height);
  return times(height, (y) => {
    const start = grid.indexOf(left, top + y);
    return String.fromCharCode(...grid.cells.subarray(start, start + width));
  }).join('\n');
}

function windowOn(middle: number, whole: number): [first: number, length: number] {
  const length = Math.min(whole, LARGEST);
  const first = Math.round((middle - length / 2) / LEAP) * LEAP;
  return [Math.min(Math.max(first, 0), whole - length), length];
}
