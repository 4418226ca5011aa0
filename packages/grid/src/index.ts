import type { Input } from '@adventkit/core';
import { DIRECTIONS as STEPS, draw as drawPoints } from '@adventkit/lib/points';

/**
 * A place or a step. `x` grows to the right and `y` downwards.
 * @deprecated Import `Point` from `@adventkit/lib`.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * Up, right, down and left: adding 1 to an index, modulo 4, turns clockwise.
 * @deprecated Import `DIRECTIONS` from `@adventkit/lib`.
 */
export const DIRECTIONS: readonly [Point, Point, Point, Point] = STEPS;

/**
 * The place that is one step from another.
 * @deprecated Import `move` from `@adventkit/lib`.
 */
export function move(from: Point, step: Point): Point {
  return { x: from.x + step.x, y: from.y + step.y };
}

/**
 * A rectangle of characters, read from the input.
 * @deprecated Import `Grid` from `@adventkit/lib`, and write `Grid.read(input)`.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly #input: Input;
  readonly #rows: Input[];

  /**
   * Reads a grid. It fails at a row of another length, and at a character that is not one of `marks`.
   * If `marks` has no space, white space around the rows is ignored.
   */
  constructor(input: Input, marks?: string) {
    // The library's grids pad short rows and take only ASCII. This one does neither, so it reads for itself.
    this.#input = input;
    const hasSpaces = marks?.includes(' ') ?? true;
    this.#rows = hasSpaces
      ? input.lines()
      : input
          .trim()
          .lines()
          .map((row) => row.trim());
    this.width = this.#rows[0]!.text.length;
    this.height = this.#rows.length;
    for (const row of this.#rows) {
      const { text } = row;
      const stray = marks === undefined ? -1 : text.split('').findIndex((mark) => !marks.includes(mark));
      if (stray >= 0)
        row.slice(stray).fail(`expected one of "${marks}", found ${JSON.stringify(text[stray])}`);
      if (text.length !== this.width) {
        row.slice(this.width).fail(`this row has ${text.length} cells, but the first has ${this.width}`);
      }
    }
  }

  /** The character at a place, or `undefined` outside the grid. */
  at({ x, y }: Point): string | undefined {
    return this.#rows[y]?.text[x];
  }

  /** Every place that has this character, in reading order. */
  findAll(mark: string): Point[] {
    return this.#rows.flatMap(({ text }, y) =>
      text.split('').flatMap((cell, x) => (cell === mark ? { x, y } : [])),
    );
  }

  /** The one place that has this character. It fails if there is none, or a second. */
  find(mark: string): Point {
    const [first, second] = this.findAll(mark);
    if (second) this.#rows[second.y]!.slice(second.x).fail(`expected only one "${mark}"`);
    return first ?? this.#input.fail(`expected a "${mark}" in this grid`);
  }
}

/**
 * A picture of some places, as `#` on `.`, cropped to them. A part may return it as its answer.
 * @deprecated Import `draw` from `@adventkit/lib`.
 */
export function draw(points: Iterable<Point>): string {
  return drawPoints(points);
}
