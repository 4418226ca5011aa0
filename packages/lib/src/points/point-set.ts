import { pointKey } from './point-key.js';
import type { Point } from './point.js';
import type { Point3 } from './point3.js';

/**
 * A `Set` of points that compares their coordinates. For points in space, it is a `PointSet<Point3>`.
 *
 * @example new PointSet([point(1, 2), point(1, 2)]).size // 1
 */
export class PointSet<Place extends Point | Point3 = Point> {
  readonly #points = new Map<number | string, Place>();

  constructor(points: Iterable<Place> = []) {
    for (const point of points) this.add(point);
  }

  get size(): number {
    return this.#points.size;
  }

  has(point: Place): boolean {
    return this.#points.has(pointKey(point));
  }

  add(point: Place): this {
    this.#points.set(pointKey(point), point);
    return this;
  }

  /** Removes a point, and tells whether it was there. */
  delete(point: Place): boolean {
    return this.#points.delete(pointKey(point));
  }

  /** Makes `console.log` show the points. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Set(this);
  }

  /** The points, in the order in which they were added. */
  [Symbol.iterator](): IterableIterator<Place> {
    return this.#points.values();
  }
}
