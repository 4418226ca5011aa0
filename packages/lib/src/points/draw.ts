import { checkIterable } from '../checks.js';
import { bounds } from './bounds.js';
import { checkPlace } from './check-point.js';
import type { Point } from './point.js';

/**
 * A picture of some places, as `#` on `.`, cropped to them. A part may return it as its answer.
 *
 * @example draw([point(0, 0), point(1, 1)]) // '#.\n.#'
 */
export function draw(points: Iterable<Point>): string {
  checkIterable('draw', points, 'a list of points');
  const lit = Array.from(points, (point) => {
    checkPlace('draw', point);
    const { x, y } = point;
    if (!Number.isInteger(x) || !Number.isInteger(y))
      throw new RangeError(`(${x}, ${y}) is no cell. Round it first`);
    return { x, y };
  });
  if (lit.length === 0) return '';
  const { min, width, height } = bounds(lit);
  if (width * height > 1e8)
    throw new RangeError(`a picture of ${width} by ${height} is too large. Check the points' bounds first`);
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const { x, y } of lit) rows[y - min.y]![x - min.x] = '#';
  return rows.map((row) => row.join('')).join('\n');
}
