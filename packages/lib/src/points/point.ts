/**
 * A place or a step. `x` grows to the right and `y` downwards.
 *
 * @example const corner: Point = { x: 0, y: 0 };
 */
export interface Point {
  readonly x: number;
  readonly y: number;
  /** Keeps a `Point3` out of the functions that would ignore its `z`. */
  readonly z?: never;
}

/**
 * Makes a point.
 *
 * @example point(3, 4) // { x: 3, y: 4 }
 */
export function point(x: number, y: number): Point {
  return { x, y };
}

/**
 * The place that is one step from another: their sum.
 *
 * @example move(point(3, 4), UP) // { x: 3, y: 3 }
 */
export function move(from: Point, step: Point): Point {
  return { x: from.x + step.x, y: from.y + step.y };
}

/**
 * `a` minus `b`: the step from `b` to `a`.
 *
 * @example difference(point(3, 4), point(1, 1)) // { x: 2, y: 3 }
 */
export function difference(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

/**
 * A step taken several times.
 *
 * @example scale(RIGHT, 5) // { x: 5, y: 0 }
 */
export function scale(step: Point, times: number): Point {
  // Adding 0 turns -0 into 0.
  return { x: step.x * times + 0, y: step.y * times + 0 };
}

/**
 * Whether two points are the same place.
 *
 * @example samePoint(point(0, -1), UP) // true
 */
export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/**
 * The distance along the axes to another point, or to the origin.
 *
 * @example manhattan(point(3, -4)) // 7
 */
export function manhattan(a: Point, b: Point = { x: 0, y: 0 }): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
