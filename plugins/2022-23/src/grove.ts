import { bounds, point, type Point } from '@adventkit/lib/points';

const NORTH = 0;
const SOUTH = 1;
const WEST = 2;
const EAST = 3;

/** How far off an elf can affect a tile in one round. So many empty rows and columns are kept on every side. */
const REACH = 3;
/** How many more are added when the elves run out of room. */
const SLACK = 10;
/** The columns of a strip. They are the middle bits of a word, which leaves `REACH` spare on each side. */
const COLUMNS = 32 - 2 * REACH;
const MIDDLE = (2 ** COLUMNS - 1) << REACH;

/**
 * The grove in upright strips, one after another, with an empty one at each end. A strip has a word for each row, with
 * the west in the low bits. A word borrows its spare bits from the strips beside it, and then needs no carries:
 *
 *   bit       0 1 2   3 4 5 … 26 27 28   29 30 31
 *   column    west    its own 26         east
 */
export class Grove {
  rounds = 0;
  #height = 0;
  #cells = new Int32Array(0);
  #next = new Int32Array(0);

  constructor(elves: Point[]) {
    this.#settle(elves);
  }

  elves(): Point[] {
    const elves: Point[] = [];
    this.#cells.forEach((word, i) => {
      const left = COLUMNS * Math.floor(i / this.#height);
      for (; word !== 0; word &= word - 1)
        elves.push(point(left + 31 - Math.clz32(word & -word), i % this.#height));
    });
    return elves;
  }

  /** Plays a round, and says whether any elf moved. */
  spread(): boolean {
    if (this.#isCramped()) this.#settle(this.elves());
    const [cells, next] = [this.#cells, this.#next];
    [this.#cells, this.#next] = [next, cells];
    return play(cells, next, this.#height, this.rounds++ % 4);
  }

  #isCramped(): boolean {
    const cells = this.#cells;
    const height = this.#height;
    let edge = 0;
    // A round never settles the last `REACH` rows, so no elf may be able to step into them.
    for (let top = height; top < cells.length; top += height)
      for (let i = top - REACH - 1; i < top + REACH; i++) edge |= cells[i]!;
    for (let i = height; i < 2 * height; i++)
      edge |= (cells[i]! << COLUMNS) | (cells[cells.length - 1 - i]! >>> COLUMNS);
    return edge !== 0;
  }

  #settle(elves: Point[]): void {
    const { min, width, height } = bounds(elves);
    const room = REACH + SLACK;
    const strips = Math.ceil((width + 2 * room) / COLUMNS) + 2;
    this.#height = height + 2 * room;
    this.#cells = new Int32Array(strips * this.#height);
    this.#next = this.#cells.slice();
    const left = min.x - ((COLUMNS * strips - width) >> 1);
    for (const { x, y } of elves) {
      const strip = Math.floor((x - left) / COLUMNS);
      this.#cells[strip * this.#height + y - min.y + room]! |= 1 << (REACH + ((x - left) % COLUMNS));
    }
  }
}

/** Goes down the strips, trying the ways in turn from `first`. A row is settled once the two below have proposed. */
function play(cells: Int32Array, next: Int32Array, height: number, first: number): boolean {
  // A row with the one above it, what the two rows above have become so far, and their elves that propose south.
  let [up, here] = [0, 0];
  let [twoAbove, above] = [0, 0];
  let [southTwoAbove, southAbove] = [0, 0];
  let moved = 0;
  for (let i = height; i < cells.length - height - 1; i++) {
    const down = cells[i + 1]! | (cells[i + 1 - height]! >>> COLUMNS) | (cells[i + 1 + height]! << COLUMNS);
    // A bit of each of these is set where an elf stands among the three tiles on that side.
    const north = up | (up << 1) | (up >> 1);
    const south = down | (down << 1) | (down >> 1);
    const west = (up | here | down) << 1;
    const east = (up | here | down) >>> 1;
    const restless = here & (north | south | west | east);

    // An elf comes to a way only if all those from `first` up to it are blocked.
    let waiting = restless;
    if (first > NORTH) waiting &= east & (first > WEST ? -1 : west) & (first > SOUTH ? -1 : south);
    const toNorth = waiting & ~north;
    waiting = first === SOUTH ? restless : waiting & north;
    const toSouth = waiting & ~south;
    waiting = first === WEST ? restless : waiting & south;
    const toWest = waiting & ~west;
    waiting = first === EAST ? restless : waiting & west;
    const toEast = waiting & ~east;

    const upright = toNorth ^ southTwoAbove;
    const sideways = (toWest >>> 1) ^ (toEast << 1);
    const leaving = (toNorth & upright) | toSouth | (toWest & (sideways << 1)) | (toEast & (sideways >>> 1));
    // Those that set out south come back if they clash.
    next[i - 2] = (twoAbove | (toNorth & southTwoAbove)) & MIDDLE;
    twoAbove = above | upright;
    above = (here ^ leaving) | sideways;
    moved |= upright | sideways;
    southTwoAbove = southAbove;
    southAbove = toSouth;
    up = here;
    here = down;
  }
  return (moved & MIDDLE) !== 0;
}
