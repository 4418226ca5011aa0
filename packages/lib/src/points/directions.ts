import type { Point } from './point.js';

/** The step to the row above. @example move(here, UP) */
export const UP: Point = { x: 0, y: -1 };
/** The step to the next column. @example move(here, RIGHT) */
export const RIGHT: Point = { x: 1, y: 0 };
/** The step to the row below. @example move(here, DOWN) */
export const DOWN: Point = { x: 0, y: 1 };
/** The step to the column before. @example move(here, LEFT) */
export const LEFT: Point = { x: -1, y: 0 };

/**
 * Up, right, down and left: adding 1 to an index, modulo 4, turns clockwise.
 *
 * @example DIRECTIONS.map((step) => move(here, step))
 */
export const DIRECTIONS: readonly [Point, Point, Point, Point] = [UP, RIGHT, DOWN, LEFT];

/**
 * The eight steps that include the diagonals, clockwise from up.
 *
 * @example ALL_DIRECTIONS.filter((step) => elves.has(move(elf, step)))
 */
export const ALL_DIRECTIONS: readonly Point[] = [
  UP,
  { x: 1, y: -1 },
  RIGHT,
  { x: 1, y: 1 },
  DOWN,
  { x: -1, y: 1 },
  LEFT,
  { x: -1, y: -1 },
];

/**
 * A step of any length, turned a quarter anticlockwise.
 *
 * @example turnLeft(UP) // { x: -1, y: 0 }
 */
export function turnLeft({ x, y }: Point): Point {
  return { x: y, y: 0 - x };
}

/**
 * A step of any length, turned a quarter clockwise.
 *
 * @example turnRight(UP) // { x: 1, y: 0 }
 */
export function turnRight({ x, y }: Point): Point {
  return { x: 0 - y, y: x };
}

/**
 * The opposite step.
 *
 * @example reverse(UP) // { x: 0, y: 1 }
 */
export function reverse({ x, y }: Point): Point {
  return { x: 0 - x, y: 0 - y };
}
