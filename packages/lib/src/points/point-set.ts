import { checkExtra, checkIterable } from '../checks.js';
import { checkUnmoved, pointKey } from './point-key.js';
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
    checkIterable('PointSet', points, 'a list of points');
    for (const point of points) this.add(point);
  }

  /** How many points it holds. */
  get size(): number {
    return this.#points.size;
  }

  /** Whether it holds a point with these coordinates. */
  has(point: Place): boolean {
    return this.#points.has(pointKey(point));
  }

  /** Adds a point, which must not change afterwards. */
  add(point: Place): this;
  add(point: Place, extra?: unknown, list?: unknown): this {
    if (extra !== undefined)
      checkExtra(
        "a PointSet's add",
        point,
        extra,
        list,
        'Add one point at a time, and make it with point(x, y)',
      );
    this.#points.set(pointKey(point), point);
    return this;
  }

  /** Removes a point, and tells whether it was there. */
  delete(point: Place): boolean {
    return this.#points.delete(pointKey(point));
  }

  /** Removes every point. */
  clear(): void {
    this.#points.clear();
  }

  /** A new set of the points that are in either. */
  union(other: Iterable<Place>): PointSet<Place> {
    return new PointSet([...this, ...setOf(other)]);
  }

  /** A new set of the points that are in both. */
  intersection(other: Iterable<Place>): PointSet<Place> {
    const others = setOf(other);
    return new PointSet([...this].filter((point) => others.has(point)));
  }

  /** A new set of the points that are not in the other. */
  difference(other: Iterable<Place>): PointSet<Place> {
    const others = setOf(other);
    return new PointSet([...this].filter((point) => !others.has(point)));
  }

  /** Makes `JSON.stringify`, which people use as a key, show what it holds. @internal */
  toJSON(): unknown {
    return [...this];
  }

  /** Makes `console.log` show the points. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Set(this);
  }

  /** The points, in the order in which they were added. */
  [Symbol.iterator](): IterableIterator<Place> {
    checkUnmoved(this.#points, (point) => point);
    return this.#points.values();
  }
}

function setOf<Place extends Point | Point3>(points: Iterable<Place>): PointSet<Place> {
  checkIterable('a PointSet', points, 'a list of points');
  return points instanceof PointSet ? (points as PointSet<Place>) : new PointSet(points);
}
