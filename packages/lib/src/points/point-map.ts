import { pointKey } from './point-key.js';
import type { Point } from './point.js';
import type { Point3 } from './point3.js';

/**
 * A `Map` from points that compares their coordinates. For points in space, it is a `PointMap<Value, Point3>`.
 *
 * @example new PointMap<string>().set(point(1, 2), '#').get(point(1, 2)) // '#'
 */
export class PointMap<Value, Place extends Point | Point3 = Point> {
  readonly #entries = new Map<number | string, readonly [Place, Value]>();

  constructor(entries: Iterable<readonly [Place, Value]> = []) {
    for (const [point, value] of entries) this.set(point, value);
  }

  get size(): number {
    return this.#entries.size;
  }

  has(point: Place): boolean {
    return this.#entries.has(pointKey(point));
  }

  get(point: Place): Value | undefined {
    return this.#entries.get(pointKey(point))?.[1];
  }

  set(point: Place, value: Value): this {
    this.#entries.set(pointKey(point), [point, value]);
    return this;
  }

  /** Removes a point, and tells whether it was there. */
  delete(point: Place): boolean {
    return this.#entries.delete(pointKey(point));
  }

  *keys(): IterableIterator<Place> {
    for (const entry of this.#entries.values()) yield entry[0];
  }

  *values(): IterableIterator<Value> {
    for (const entry of this.#entries.values()) yield entry[1];
  }

  /** Makes `console.log` show the entries. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Map(this);
  }

  /** Each point with its value, in the order in which they were added. */
  [Symbol.iterator](): IterableIterator<readonly [Place, Value]> {
    return this.#entries.values();
  }
}
