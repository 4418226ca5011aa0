import type { Input } from '@adventkit/core';
import { ALL_DIRECTIONS, DIRECTIONS } from '../points/directions.js';
import { move, type Point } from '../points/point.js';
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
  readonly width: number;
  readonly height: number;
  readonly #cells: Cell[];
  readonly #layout: Layout | undefined;

  private constructor(width: number, height: number, cells: Cell[], layout?: Layout) {
    this.width = width;
    this.height = height;
    this.#cells = cells;
    this.#layout = layout;
  }

  /**
   * Reads characters. It fails at one that is not in `marks` (by default, visible ASCII) and at a row of another
   * length, and ignores spaces around the rows. If `marks` has a space, short rows are padded to the longest.
   */
  static read(input: Input, marks?: string): Grid<string> {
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
  static digits(input: Input): Grid<number> {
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
    const all = Array.from(rows, (row) => [...row]);
    const width = all[0]?.length ?? 0;
    const odd = all.findIndex((row) => row.length !== width);
    if (odd >= 0) throw new RangeError(`row ${odd} has ${all[odd]!.length} cells, but row 0 has ${width}`);
    return new Grid(width, all.length, all.flat());
  }

  /** Whether a point is in the grid. */
  has({ x, y }: Point): boolean {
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
    const found: Point[] = [];
    this.#cells.forEach((cell, index) => {
      if (test ? test(cell, this.#pointAt(index)) : cell === wanted) found.push(this.#pointAt(index));
    });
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
  neighbours(point: Point): Point[] {
    return this.#around(point, DIRECTIONS);
  }

  /** The eight points around one, clockwise from above, where they are in the grid. */
  surrounding(point: Point): Point[] {
    return this.#around(point, ALL_DIRECTIONS);
  }

  /** A copy of one row. It throws outside the grid. */
  row(y: number): Cell[] {
    if (y >>> 0 !== y || y >= this.height) throw this.#outside(`row ${y}`);
    return this.#cells.slice(y * this.width, (y + 1) * this.width);
  }

  /** A copy of one column. It throws outside the grid. */
  column(x: number): Cell[] {
    if (x >>> 0 !== x || x >= this.width) throw this.#outside(`column ${x}`);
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
    const cells = this.#cells.map((cell, index) => change(cell, this.#pointAt(index)));
    return new Grid(this.width, this.height, cells, this.#layout);
  }

  /** A new grid, turned a quarter clockwise. */
  rotate(): Grid<Cell> {
    return this.#rearranged(this.height, this.width, (this.height - 1) * this.width, -this.width, 1);
  }

  /** A new grid, with left and right swapped. */
  flip(): Grid<Cell> {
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
  regions(isJoined: (a: Cell, b: Cell) => boolean = (a, b) => a === b): Point[][] {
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

  /** Makes `console.log(grid)` show the picture. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }

  #indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  #pointAt(index: number): Point {
    return { x: index % this.width, y: (index / this.width) | 0 };
  }

  #around(point: Point, steps: readonly Point[]): Point[] {
    const around: Point[] = [];
    for (const step of steps) {
      const next = move(point, step);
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
