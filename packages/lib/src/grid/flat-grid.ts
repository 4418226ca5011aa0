import type { Input } from '@adventkit/core';
import {
  checkArray,
  checkIterable,
  checkNumber,
  checkOptions,
  describe,
  isIterable,
  isNumber,
  refuse,
} from '../checks.js';
import { inputOf } from '../input-of.js';
import type { Point } from '../points/point.js';
import { code } from './code.js';
import { DIGITS, failAt, readLayout, type Layout } from './layout.js';
import { spread, UNREACHED } from './spread.js';

/**
 * What a `FlatGrid`'s border holds unless it is given a mark. No cell that was read has this value.
 *
 * @example while (grid.cells[position] !== OUTSIDE) position += step;
 */
export const OUTSIDE = 255;

const OPTIONS = ['border', 'thickness', 'others'];
const POSITION = 'a position, which is a number such as indexOf(x, y)';
const ZERO = 48;
/** Keeps a spread off the border, whatever mark that has. */
const FENCE = -2;
/** A call with many more could overflow the stack. */
const MOST_ARGUMENTS = 4096;

/**
 * The border around a `FlatGrid`.
 *
 * @example FlatGrid.read(input, '.#', { border: '#', thickness: 2 })
 */
export interface FlatGridOptions {
  /** Its mark, or its value. By default, `OUTSIDE`. */
  readonly border?: string | number;
  /** How many steps from any cell are safe. By default, and at least, 1. */
  readonly thickness?: number;
}

/**
 * A `FlatGrid`'s regions, numbered from 0 in reading order.
 *
 * @example const { labels, sizes }: Regions = garden.regions();
 */
export interface Regions {
  /** The region of each position, or -1 for a wall and for the border. */
  readonly labels: Int32Array;
  /** How many cells each region has. Its length is the number of regions. */
  readonly sizes: number[];
}

/**
 * A grid for hot loops: bytes in one array, addressed by integer positions. A step is an addition, and a border
 * makes it safe without a check. Where a method takes `marks`, that is one cell's value, or a string of any number.
 *
 * @example
 * const maze = FlatGrid.read(input, '.#SE');
 * const steps = maze.distances(maze.find('S'), '#')[maze.find('E')];
 */
export class FlatGrid {
  /** Character codes, row by row, with the border. An array of this length can hold data by position. */
  readonly cells: Uint8Array;
  /** The columns, without the border. */
  readonly width: number;
  /** The rows, without the border. */
  readonly height: number;
  /** The step to the row below. */
  readonly stride: number;
  /** The steps up, right, down and left: adding 1 to an index, modulo 4, turns clockwise. */
  readonly steps: readonly [number, number, number, number];
  /** The eight steps that include the diagonals, clockwise from up. */
  readonly allSteps: readonly number[];
  readonly #thickness: number;
  #layout: Layout | undefined = undefined;
  #hasDigits = false;

  private constructor(width: number, height: number, thickness: number = 1) {
    if (typeof width !== 'number' || typeof height !== 'number')
      throw new TypeError(
        'make a grid with FlatGrid.read(input), or FlatGrid.blank(width, height) and two numbers',
      );
    if (width >>> 0 !== width || height >>> 0 !== height) {
      throw new RangeError(`a grid cannot be ${width} by ${height}`);
    }
    if (!Number.isInteger(thickness) || thickness < 1)
      throw new RangeError(`a border cannot be ${thickness} thick`);
    const stride = width + 2 * thickness;
    this.cells = new Uint8Array(stride * (height + 2 * thickness));
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.steps = [-stride, 1, stride, -1];
    this.allSteps = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];
    this.#thickness = thickness;
  }

  /**
   * Reads characters. It fails at one that is not in `marks` (by default, visible ASCII) and at a row of another
   * length, and ignores spaces around the rows. If `marks` has a space, short rows are padded to the longest.
   */
  static read(source: Input | string, marks?: string, options?: FlatGridOptions): FlatGrid {
    const input = inputOf('FlatGrid.read', source);
    const layout = readLayout(input, marks);
    const { width, starts, ends } = layout;
    const { bytes } = input;
    const grid = FlatGrid.blank(width, starts.length, ' ', options);
    for (let y = 0; y < starts.length; y++)
      grid.cells.set(bytes.subarray(starts[y], ends[y]), grid.indexOf(0, y));
    grid.#layout = layout;
    return grid;
  }

  /** Reads digits as the values 0 to 9, its border's too. The marks in `others` keep their character codes. */
  static digits(
    input: Input | string,
    options: FlatGridOptions & { readonly others?: string } = {},
  ): FlatGrid {
    checkOptions('FlatGrid.digits', options, OPTIONS);
    const grid = FlatGrid.read(input, DIGITS + (options.others ?? ''), options);
    grid.#hasDigits = true;
    const { cells } = grid;
    for (let at = 0; at < cells.length; at++) {
      const digit = cells[at]! - ZERO;
      if (digit >= 0 && digit <= 9) cells[at] = digit;
    }
    grid.#fillBorder(cells, grid.#valueOf(options.border ?? OUTSIDE));
    return grid;
  }

  /** A grid with one mark or value everywhere. */
  static blank(
    width: number,
    height: number,
    fill: string | number = 0,
    options: FlatGridOptions = {},
  ): FlatGrid {
    checkOptions('a FlatGrid', options, OPTIONS);
    const grid = new FlatGrid(width, height, options.thickness);
    grid.cells.fill(grid.#valueOf(fill));
    grid.#fillBorder(grid.cells, grid.#valueOf(options.border ?? OUTSIDE));
    return grid;
  }

  /** The position of a column and a row, which must be in the grid or its border. (0, 0) is the first cell. */
  indexOf(x: number, y: number): number {
    if (typeof x !== 'number' || typeof y !== 'number' || x !== x || y !== y) refusePlace('indexOf', x, y);
    return (y + this.#thickness) * this.stride + x + this.#thickness;
  }

  /** A position's column. */
  x(position: number): number {
    if (typeof position !== 'number' || position !== position) refuse('a FlatGrid', POSITION, position);
    return (position % this.stride) - this.#thickness;
  }

  /** A position's row. */
  y(position: number): number {
    if (typeof position !== 'number' || position !== position) refuse('a FlatGrid', POSITION, position);
    return Math.floor(position / this.stride) - this.#thickness;
  }

  /** A position's column and row. */
  pointAt(position: number): Point {
    return { x: this.x(position), y: this.y(position) };
  }

  /** Whether a column and a row, however far out, are in the grid. */
  has(x: number, y: number): boolean {
    if (typeof x !== 'number' || typeof y !== 'number' || x !== x || y !== y) refusePlace('has', x, y);
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** Whether a position is in the grid, and not in its border. */
  isInside(position: number): boolean {
    return this.has(this.x(position), this.y(position));
  }

  /** Every position in the grid, in reading order. */
  positions(): Int32Array {
    const { width, height } = this;
    const positions = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = this.indexOf(0, y);
      for (let x = 0; x < width; x++) positions[y * width + x] = first + x;
    }
    return positions;
  }

  /** The one position that has any of these marks. It fails if there is none, or at a second. */
  find(marks: string | number): number {
    const found: number[] = [];
    for (const value of new Set(this.#valuesOf(marks))) {
      for (let at = this.cells.indexOf(value); at >= 0; at = this.cells.indexOf(value, at + 1)) {
        if (this.isInside(at)) found.push(at);
      }
    }
    if (found.length === 1) return found[0]!;
    const name = this.#valuesOf(marks)
      .map((value) => `"${String.fromCharCode(codeOf(value))}"`)
      .join(' or ');
    if (found.length === 0) failAt(this.#layout, 0, 0, `expected a ${name} in this grid`);
    return this.fail(found.sort((a, b) => a - b)[1]!, `expected only one ${name}`);
  }

  /** Every position that has any of these marks, in reading order. */
  findAll(marks: string | number): number[] {
    const { cells, width, height } = this;
    const isWanted = this.#tableOf(marks);
    const found: number[] = [];
    for (let y = 0; y < height; y++) {
      const first = this.indexOf(0, y);
      for (let at = first; at < first + width; at++) if (isWanted[cells[at]!] === 1) found.push(at);
    }
    return found;
  }

  /** How many cells have any of these marks. */
  count(marks: string | number): number {
    const { cells, width, height } = this;
    const isWanted = this.#tableOf(marks);
    let count = 0;
    for (let y = 0; y < height; y++) {
      const first = this.indexOf(0, y);
      for (let at = first; at < first + width; at++) count += isWanted[cells[at]!]!;
    }
    return count;
  }

  /** A grid with the same cells and positions, that changes on its own. */
  copy(): FlatGrid {
    const copy = new FlatGrid(this.width, this.height, this.#thickness);
    copy.cells.set(this.cells);
    copy.#layout = this.#layout;
    copy.#hasDigits = this.#hasDigits;
    return copy;
  }

  /**
   * The fewest steps from the nearest start to each position, or -1 where there is no way. It never enters the border.
   *
   * @param walls The marks that block the way.
   * @example maze.distances(maze.find('S'), '#')
   */
  distances(starts: number | Iterable<number>, walls: string | number, steps?: readonly number[]): Int32Array;
  /**
   * The same, over the steps that a function allows.
   *
   * @example hills.distances(start, (to, from) => cells[to]! <= cells[from]! + 1)
   */
  distances(
    starts: number | Iterable<number>,
    isOpen: (to: number, from: number) => boolean,
    steps?: readonly number[],
  ): Int32Array;
  distances(
    starts: number | Iterable<number>,
    walls: string | number | ((to: number, from: number) => boolean),
    steps: readonly number[] = this.steps,
  ): Int32Array {
    if (typeof starts !== 'number') checkIterable('distances', starts, 'a position, or a list of them');
    checkSteps(steps);
    const distances = this.#fenced();
    const queue = new Int32Array(this.cells.length);
    let length = 0;
    for (const start of typeof starts === 'number' ? [starts] : starts) {
      checkNumber('distances', start, POSITION);
      if (distances[start] === 0) continue;
      if (distances[start] !== UNREACHED)
        throw new RangeError(`the start ${start} is not a position in this grid`);
      distances[start] = 0;
      queue[length++] = start;
    }
    const passage = typeof walls === 'function' ? walls : this.#tableOf(walls);
    spread(this.cells, steps, passage, distances, 1, queue, length);
    this.#fillBorder(distances, UNREACHED);
    return distances;
  }

  /**
   * Labels the groups of neighbouring cells that are equal or, given `walls`, that no wall parts.
   *
   * @param walls The marks that are in no region.
   * @example heights.regions(9).sizes
   */
  regions(walls?: string | number, steps?: readonly number[]): Regions;
  /** Labels the groups of neighbouring positions that a function calls open. */
  regions(isOpen: (position: number) => boolean, steps?: readonly number[]): Regions;
  regions(
    walls?: string | number | ((position: number) => boolean),
    steps: readonly number[] = this.steps,
  ): Regions {
    const { cells } = this;
    checkSteps(steps);
    const isOpen = typeof walls === 'function' ? walls : undefined;
    const isWall = this.#tableOf(typeof walls === 'function' ? '' : (walls ?? ''));
    if (walls === undefined) isWall.fill(1);
    const labels = this.#fenced();
    const queue = new Int32Array(cells.length);
    const sizes: number[] = [];
    for (let first = 0; first < cells.length; first++) {
      if (labels[first] !== UNREACHED) continue;
      const cell = cells[first]!;
      // A region of equal cells is one to which every other value is a wall.
      if (walls === undefined) isWall[cell] = 0;
      else if (isOpen ? !isOpen(first) : isWall[cell] === 1) continue;
      labels[first] = sizes.length;
      queue[0] = first;
      sizes.push(spread(cells, steps, isOpen ?? isWall, labels, 0, queue, 1));
      if (walls === undefined) isWall[cell] = 1;
    }
    this.#fillBorder(labels, UNREACHED);
    return { labels, sizes };
  }

  /** Rejects the input at a position's line and column. */
  fail(position: number, message: string): never {
    return failAt(this.#layout, this.x(position), this.y(position), message);
  }

  /** The rows as lines, without the border. The values 0 to 9 are digits. */
  toString(): string {
    const { cells, width, height } = this;
    const codes = new Array<number>(width).fill(0);
    const rows: string[] = [];
    for (let y = 0; y < height; y++) {
      const first = this.indexOf(0, y);
      for (let x = 0; x < width; x++) codes[x] = codeOf(cells[first + x]!);
      let row = '';
      for (let x = 0; x < width; x += MOST_ARGUMENTS)
        row += String.fromCharCode(...codes.slice(x, x + MOST_ARGUMENTS));
      rows.push(row);
    }
    return rows.join('\n');
  }

  /** Makes `console.log(grid)` show the picture. @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }

  #valueOf(mark: string | number): number {
    if (typeof mark === 'string') return code(mark) - (this.#hasDigits && DIGITS.includes(mark) ? ZERO : 0);
    if (typeof mark !== 'number' || (mark & 255) !== mark)
      throw new RangeError(`a cell holds 0 to 255, not ${typeof mark === 'number' ? mark : describe(mark)}`);
    return mark;
  }

  #valuesOf(marks: string | number): number[] {
    if (typeof marks !== 'number' && !isIterable(marks))
      refuse('a FlatGrid', 'a string of marks, or one value', marks);
    return (typeof marks === 'number' ? [marks] : [...marks]).map((mark) => this.#valueOf(mark));
  }

  #tableOf(marks: string | number): Uint8Array {
    const table = new Uint8Array(256);
    for (const value of this.#valuesOf(marks)) table[value] = 1;
    return table;
  }

  #fenced(): Int32Array {
    const values = new Int32Array(this.cells.length).fill(UNREACHED);
    this.#fillBorder(values, FENCE);
    return values;
  }

  #fillBorder(values: Uint8Array | Int32Array, value: number): void {
    let end = 0;
    for (let y = 0; y < this.height; y++) {
      const start = this.indexOf(0, y);
      values.fill(value, end, start);
      end = start + this.width;
    }
    values.fill(value, end);
  }
}

function codeOf(value: number): number {
  return value <= 9 ? ZERO + value : value;
}

function refusePlace(name: string, x: unknown, y: unknown): never {
  return refuse(`a FlatGrid's ${name}`, 'a column and a row, as two numbers', isNumber(x) ? y : x);
}

function checkSteps(steps: readonly number[]): void {
  const wanted = 'its steps as numbers, such as grid.allSteps';
  checkArray('a FlatGrid', steps, wanted);
  for (const step of steps) checkNumber('a FlatGrid', step, wanted);
}
