import type { Input } from '@adventkit/core';
import { checkExtra, checkFunction, refuse, refuseExtra } from '../checks.js';
import { listOf } from '../collections/indexed.js';
import { inputOf } from '../input-of.js';
import { isSame, isTupleOrPoint } from '../keys/keys.js';
import { checkPlace } from '../points/check-point.js';
import { ALL_DIRECTIONS, DIRECTIONS } from '../points/directions.js';
import type { Point } from '../points/point.js';
import { DIGITS, failAt, readLayout, type Layout } from './layout.js';

/** A cell to look for, or a test for one. */
type Wanted<Cell> = Cell | ((cell: Cell, point: Point) => boolean);

/**
 * A rectangle of cells of any type, addressed by `Point`. For hot loops there is `FlatGrid`.
 *
 * @example
 * const maze = Grid.read(input, '.#S');
 * const exits = maze.neighbours(maze.find('S')).filter((point) => maze.at(point) === '.');
 */
export class Grid<Cell = string> {
  /** How many columns it has. */
  readonly width: number;
  /** How many rows it has. */
  readonly height: number;
  readonly #cells: Cell[];
  readonly #layout: Layout | undefined;

  private constructor(width: number, height: number, cells: Cell[], layout?: Layout) {
    if (!Array.isArray(cells))
      throw new TypeError(
        'make a grid with Grid.read(input), Grid.from(rows) or Grid.filled(width, height, cell)',
      );
    this.width = width;
    this.height = height;
    this.#cells = cells;
    this.#layout = layout;
  }

  /**
   * Reads characters. It fails at one that is not in `marks` (by default, visible ASCII) and at a row of another
   * length, and ignores spaces around the rows. If `marks` has a space, short rows are padded to the longest.
   */
  static read(source: Input | string, marks?: string): Grid<string> {
    const input = inputOf('Grid.read', source);
    const layout = readLayout(input, marks);
    const { width, starts, ends } = layout;
    const { text } = input;
    const cells: string[] = [];
    starts.forEach((start, y) => {
      for (let at = start; at < start + width; at++) cells.push(at < ends[y]! ? text[at]! : ' ');
    });
    return new Grid(width, starts.length, cells, layout);
  }

  /** Reads digits as numbers. */
  static digits(input: Input | string): Grid<number> {
    return Grid.read(input, DIGITS).map(Number);
  }

  /** A grid with one value everywhere, or with what a function gives for each point. */
  static filled<Cell>(width: number, height: number, cell: Cell | ((point: Point) => Cell)): Grid<Cell> {
    if (![width, height].every((size) => Number.isInteger(size) && size >= 0)) {
      throw new RangeError(`a grid cannot be ${width} by ${height}`);
    }
    const cellAt = typeof cell === 'function' ? (cell as (point: Point) => Cell) : (): Cell => cell;
    const cells: Cell[] = [];
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(cellAt({ x, y }));
    return new Grid(width, height, cells);
  }

  /** A grid from rows of one length: strings, or arrays of cells. */
  static from<Cell>(rows: Iterable<Iterable<Cell>>): Grid<Cell> {
    // Each character of a text would be a row.
    if (typeof rows === 'string') refuse('Grid.from', 'a list of rows', rows, 'For a text, use Grid.read');
    const all = listOf('Grid.from', rows).map((row) => listOf('a row of a grid', row));
    const width = all[0]?.length ?? 0;
    const odd = all.findIndex((row) => row.length !== width);
    if (odd >= 0) throw new RangeError(`row ${odd} has ${all[odd]!.length} cells, but row 0 has ${width}`);
    return new Grid(width, all.length, all.flat());
  }

  /** Whether a point is in the grid. */
  has(point: Point): boolean {
    checkPlace('a grid', point);
    const { x, y } = point;
    return x >>> 0 === x && x < this.width && y >>> 0 === y && y < this.height;
  }

  /** The cell at a point, or `undefined` outside the grid. */
  at(point: Point): Cell | undefined {
    return this.has(point) ? this.#cells[this.#indexOf(point)] : undefined;
  }

  /** Changes a cell. It throws outside the grid. */
  set(point: Point, cell: Cell): void {
    if (!this.has(point)) throw this.#outside(`(${point.x}, ${point.y})`);
    this.#cells[this.#indexOf(point)] = cell;
  }

  /** The one point with this cell. It fails if there is none, or at a second. */
  find(wanted: Wanted<Cell>): Point {
    const [first, second] = this.findAll(wanted);
    const name = typeof wanted === 'function' ? 'matching cell' : `"${String(wanted)}"`;
    if (second) this.fail(second, `expected only one ${name}`);
    return first ?? failAt(this.#layout, 0, 0, `expected a ${name} in this grid`);
  }

  /** Every point with this cell, in reading order. */
  findAll(wanted: Wanted<Cell>): Point[] {
    const test = typeof wanted === 'function' ? (wanted as (cell: Cell, point: Point) => boolean) : undefined;
    const isByValue = isTupleOrPoint(wanted);
    const found: Point[] = [];
    this.#cells.forEach((cell, index) => {
      if (test ? test(cell, this.#pointAt(index)) : isByValue ? isSame(cell, wanted) : cell === wanted)
        found.push(this.#pointAt(index));
    });
    if (found.length === 0) this.#checkCouldBe(wanted);
    return found;
  }

  /** How many points have this cell. */
  count(wanted: Wanted<Cell>): number {
    return this.findAll(wanted).length;
  }

  /** Every point, in reading order. */
  points(): Point[] {
    return this.#cells.map((_, index) => this.#pointAt(index));
  }

  /** The points above, right of, below and left of one, where they are in the grid. */
  neighbours(point: Point): Point[];
  neighbours(point: Point, extra?: unknown, list?: unknown): Point[] {
    if (extra !== undefined)
      checkExtra('neighbours', point, extra, list, 'For the diagonals too, use surrounding');
    return this.#around(point, DIRECTIONS);
  }

  /** The eight points around one, clockwise from above, where they are in the grid. */
  surrounding(point: Point): Point[] {
    return this.#around(point, ALL_DIRECTIONS);
  }

  /** A copy of one row. It throws outside the grid. */
  row(y: number): Cell[] {
    if (typeof y !== 'number' || y >>> 0 !== y || y >= this.height) throw this.#outside(`row ${y}`);
    return this.#cells.slice(y * this.width, (y + 1) * this.width);
  }

  /** A copy of one column. It throws outside the grid. */
  column(x: number): Cell[] {
    if (typeof x !== 'number' || x >>> 0 !== x || x >= this.width) throw this.#outside(`column ${x}`);
    return Array.from({ length: this.height }, (_, y) => this.#cells[y * this.width + x]!);
  }

  /** A copy of every row. */
  rows(): Cell[][] {
    return Array.from({ length: this.height }, (_, y) => this.row(y));
  }

  /** A copy of every column. */
  columns(): Cell[][] {
    return Array.from({ length: this.width }, (_, x) => this.column(x));
  }

  /** A grid with the same cells, that changes on its own. */
  copy(): Grid<Cell> {
    return new Grid(this.width, this.height, this.#cells.slice(), this.#layout);
  }

  /** A new grid of what a function makes of each cell. */
  map<Other>(change: (cell: Cell, point: Point) => Other): Grid<Other> {
    checkFunction("a Grid's map", change);
    const cells = this.#cells.map((cell, index) => change(cell, this.#pointAt(index)));
    return new Grid(this.width, this.height, cells, this.#layout);
  }

  /** A new grid, turned a quarter clockwise. */
  rotate(): Grid<Cell>;
  rotate(extra?: unknown): Grid<Cell> {
    if (extra !== undefined)
      refuseExtra('rotate', 'It makes one quarter turn. Call it again for each further one');
    return this.#rearranged(this.height, this.width, (this.height - 1) * this.width, -this.width, 1);
  }

  /** A new grid, with left and right swapped. */
  flip(): Grid<Cell>;
  flip(extra?: unknown): Grid<Cell> {
    if (extra !== undefined) refuseExtra('flip', 'To swap top and bottom, write grid.rotate().transpose()');
    return this.#rearranged(this.width, this.height, this.width - 1, -1, this.width);
  }

  /** A new grid, whose rows are this one's columns. */
  transpose(): Grid<Cell> {
    return this.#rearranged(this.height, this.width, 0, this.width, 1);
  }

  /** Eight new grids: this one after 0 to 3 turns, and then each of those flipped. */
  orientations(): Grid<Cell>[] {
    const turned = [this.copy()];
    while (turned.length < 4) turned.push(turned.at(-1)!.rotate());
    return [...turned, ...turned.map((grid) => grid.flip())];
  }

  /**
   * The groups of points that are joined side to side, in reading order of their first points.
   *
   * @param isJoined Whether two neighbouring cells belong together. By default, when they are equal.
   */
  regions(isJoined: (a: Cell, b: Cell) => boolean = isSame): Point[][] {
    checkFunction("a Grid's regions", isJoined, 'a function of two cells');
    const isTaken = new Uint8Array(this.#cells.length);
    const regions: Point[][] = [];
    for (let first = 0; first < isTaken.length; first++) {
      if (isTaken[first]) continue;
      isTaken[first] = 1;
      const region = [this.#pointAt(first)];
      for (const point of region) {
        const cell = this.#cells[this.#indexOf(point)]!;
        for (const neighbour of this.neighbours(point)) {
          const index = this.#indexOf(neighbour);
          if (isTaken[index] || !isJoined(cell, this.#cells[index]!)) continue;
          isTaken[index] = 1;
          region.push(neighbour);
        }
      }
      regions.push(region);
    }
    return regions;
  }

  /** Rejects the input at a point's line and column. A turned or flipped grid points to its start. */
  fail(point: Point, message: string): never {
    return failAt(this.#layout, point.x, point.y, message);
  }

  /** The rows as lines. Booleans are `#` and `.`, and spaces part the cells if any is not one character. */
  toString(): string {
    const rows = this.rows().map((row) =>
      row.map((cell) => (cell === true ? '#' : cell === false ? '.' : String(cell))),
    );
    const gap = rows.every((row) => row.every((text) => text.length === 1)) ? '' : ' ';
    return rows.map((row) => row.join(gap)).join('\n');
  }

  /** Makes `JSON.stringify`, which people use as a key, show what it holds. @internal */
  toJSON(): unknown {
    return { width: this.width, height: this.height, rows: this.rows() };
  }

  /** Makes `console.log(grid)` show the picture. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }

  /** Refuses a search for '9' among numbers, or for 9 among characters, which would silently find nothing. */
  #checkCouldBe(wanted: unknown): void {
    if (typeof wanted !== 'string' && typeof wanted !== 'number') return;
    const twin = typeof wanted === 'number' ? String(wanted) : Number(wanted.trim() || NaN);
    const cells: unknown[] = this.#cells;
    if (cells.indexOf(twin) < 0 || cells.some((cell) => typeof cell === typeof wanted)) return;
    refuse('this grid', `a ${typeof twin} as a cell`, wanted, `Look for ${JSON.stringify(twin)}`);
  }

  #indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  #pointAt(index: number): Point {
    return { x: index % this.width, y: (index / this.width) | 0 };
  }

  #around(point: Point, steps: readonly Point[]): Point[] {
    checkPlace('a grid', point);
    const around: Point[] = [];
    for (const step of steps) {
      const next = { x: point.x + step.x, y: point.y + step.y };
      if (this.has(next)) around.push(next);
    }
    return around;
  }

  /** The grid whose cell (x, y) is this one's at index `first + x * across + y * down`. */
  #rearranged(width: number, height: number, first: number, across: number, down: number): Grid<Cell> {
    const cells: Cell[] = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) cells.push(this.#cells[first + x * across + y * down]!);
    }
    return new Grid(width, height, cells, this.#layout && { ...this.#layout, starts: [], ends: [] });
  }

  #outside(what: string): RangeError {
    return new RangeError(`${what} is outside this grid of ${this.width} by ${this.height}`);
  }
}
