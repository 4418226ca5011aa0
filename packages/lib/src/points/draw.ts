import { bounds } from './bounds.js';
import type { Point } from './point.js';

/**
 * A picture of some places, as `#` on `.`, cropped to them. A part may return it as its answer.
 *
 * @example draw([point(0, 0), point(1, 1)]) // '#.\n.#'
 */
export function draw(points: Iterable<Point>): string {
  const lit = [...points];
  if (lit.length === 0) return '';
  const { min, width, height } = bounds(lit);
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const { x, y } of lit) rows[y - min.y]![x - min.x] = '#';
  return rows.map((row) => row.join('')).join('\n');
}
