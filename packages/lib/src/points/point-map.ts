import { checkEntry, checkIterable } from '../checks.js';
import { checkUnmoved, pointKey } from './point-key.js';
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
    checkIterable('PointMap', entries, 'a list of [point, value]');
    for (const entry of entries) {
      checkEntry('PointMap', entry);
      this.set(entry[0], entry[1]);
    }
  }

  /** How many points have a value. */
  get size(): number {
    return this.#entries.size;
  }

  /** Whether the point has a value. */
  has(point: Place): boolean {
    return this.#entries.has(pointKey(point));
  }

  /** The point's value, or `undefined` if it has none. */
  get(point: Place): Value | undefined {
    return this.#entries.get(pointKey(point))?.[1];
  }

  /** Gives a value to a point, which must not change afterwards. */
  set(point: Place, value: Value): this {
    this.#entries.set(pointKey(point), [point, value]);
    return this;
  }

  /** Removes a point, and tells whether it was there. */
  delete(point: Place): boolean {
    return this.#entries.delete(pointKey(point));
  }

  /** The points, in the order in which they were added. */
  *keys(): IterableIterator<Place> {
    for (const entry of this) yield entry[0];
  }

  /** The values, in the same order. */
  *values(): IterableIterator<Value> {
    for (const entry of this.#entries.values()) yield entry[1];
  }

  /** Makes `JSON.stringify`, which people use as a key, show what it holds. @internal */
  toJSON(): unknown {
    return [...this];
  }

  /** Makes `console.log` show the entries. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return new Map(this);
  }

  /** Each point with its value, in the order in which they were added. */
  [Symbol.iterator](): IterableIterator<readonly [Place, Value]> {
    checkUnmoved(this.#entries, ([point]) => point);
    return this.#entries.values();
  }
}
