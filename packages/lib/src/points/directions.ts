import { isIndex, refuseExtra } from '../checks.js';
import { checkPoint } from './check-point.js';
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

/** The index in `ALL_DIRECTIONS` of each step to a neighbour, in reading order. The middle has none. */
const PLACES = [7, 0, 1, 6, -1, 2, 5, 4, 3];

const ONE_TURN = 'It makes one quarter turn. Call it again for each further one';

/**
 * A step of any length, turned a quarter anticlockwise. A step to a neighbour is the very one in `ALL_DIRECTIONS`, here
 * and in `turnRight` and `reverse`, so `===` and `indexOf` work on it.
 *
 * @example turnLeft(UP) // { x: -1, y: 0 }
 */
export function turnLeft(step: Point): Point;
export function turnLeft(step: Point, extra?: unknown, list?: unknown): Point {
  if (typeof extra === 'number' && !isIndex('turnLeft', step, extra, list)) refuseExtra('turnLeft', ONE_TURN);
  checkPoint('turnLeft', step);
  return stepOf(step.y, 0 - step.x);
}

/**
 * A step of any length, turned a quarter clockwise.
 *
 * @example DIRECTIONS.indexOf(turnRight(UP)) // 1
 */
export function turnRight(step: Point): Point;
export function turnRight(step: Point, extra?: unknown, list?: unknown): Point {
  if (typeof extra === 'number' && !isIndex('turnRight', step, extra, list))
    refuseExtra('turnRight', ONE_TURN);
  checkPoint('turnRight', step);
  return stepOf(0 - step.y, step.x);
}

/**
 * The opposite step.
 *
 * @example reverse(UP) // { x: 0, y: 1 }
 */
export function reverse(step: Point): Point {
  checkPoint('reverse', step);
  return stepOf(0 - step.x, 0 - step.y);
}

function stepOf(x: number, y: number): Point {
  const isToNeighbour = (x === 0 ? y !== 0 : x === 1 || x === -1) && (y === 0 || y === 1 || y === -1);
  return isToNeighbour ? ALL_DIRECTIONS[PLACES[3 * y + x + 4]!]! : { x, y };
}
