import { bounds, point, type Point } from '@adventkit/lib/points';

const NORTH = 0;
const SOUTH = 1;
const WEST = 2;
const EAST = 3;

/** The empty rows and columns that a round needs on every side. */
const MARGIN = 3;
/** How many more are added when the elves run out of room. */
const SLACK = 12;

/** Rows of words, with the west in the low bits. The margins are empty, so a carry from the next row is harmless. */
export class Grove {
  rounds = 0;
  #stride = 0;
  #cells = new Int32Array(0);
  /** For each word, the elves that propose north, south, west and east. */
  #proposals = new Int32Array(0);

  constructor(elves: Point[]) {
    this.#settle(elves);
  }

  elves(): Point[] {
    const elves: Point[] = [];
    this.#cells.forEach((word, i) => {
      for (; word !== 0; word &= word - 1)
        elves.push(
          point(32 * (i % this.#stride) + 31 - Math.clz32(word & -word), Math.floor(i / this.#stride)),
        );
    });
    return elves;
  }

  /** Plays a round, and says whether any elf moved. */
  spread(): boolean {
    if (this.#isCramped()) this.#settle(this.elves());
    propose(this.#cells, this.#proposals, this.#stride, this.rounds++ % 4);
    return move(this.#cells, this.#proposals, this.#stride);
  }

  #isCramped(): boolean {
    const cells = this.#cells;
    const stride = this.#stride;
    let edge = 0;
    for (let i = 0; i < MARGIN * stride; i++) edge |= cells[i]! | cells[cells.length - 1 - i]!;
    for (let i = 0; i < cells.length; i += stride)
      edge |= (cells[i]! << (32 - MARGIN)) | (cells[i + stride - 1]! >>> (32 - MARGIN));
    return edge !== 0;
  }

  #settle(elves: Point[]): void {
    const { min, width, height } = bounds(elves);
    const room = MARGIN + SLACK;
    this.#stride = Math.ceil((width + 2 * room) / 32);
    this.#cells = new Int32Array(this.#stride * (height + 2 * room));
    this.#proposals = new Int32Array(4 * this.#cells.length);
    const left = min.x - ((32 * this.#stride - width) >> 1);
    for (const { x, y } of elves)
      this.#cells[(y - min.y + room) * this.#stride + ((x - left) >> 5)]! |= 1 << (x - left);
  }
}

/** Fills `proposals`, trying the ways in turn from `first`. */
function propose(cells: Int32Array, proposals: Int32Array, stride: number, first: number): void {
  for (let i = 2 * stride; i < cells.length - 2 * stride; i++) {
    const up = cells[i - stride]!;
    const here = cells[i]!;
    const down = cells[i + stride]!;
    const column = up | here | down;
    // A bit of each of these is set where an elf stands among the three tiles on that side.
    const north =
      up | (up << 1) | (up >>> 1) | (cells[i - stride - 1]! >>> 31) | (cells[i - stride + 1]! << 31);
    const south =
      down | (down << 1) | (down >>> 1) | (cells[i + stride - 1]! >>> 31) | (cells[i + stride + 1]! << 31);
    const west = (column << 1) | ((cells[i - stride - 1]! | cells[i - 1]! | cells[i + stride - 1]!) >>> 31);
    const east = (column >>> 1) | ((cells[i - stride + 1]! | cells[i + 1]! | cells[i + stride + 1]!) << 31);
    const restless = here & (north | south | west | east);
    // An elf comes to a way only if all those from `first` up to it are blocked.
    let waiting = restless;
    if (first > NORTH) waiting &= east & (first > WEST ? -1 : west) & (first > SOUTH ? -1 : south);
    proposals[4 * i + NORTH] = waiting & ~north;
    waiting = first === SOUTH ? restless : waiting & north;
    proposals[4 * i + SOUTH] = waiting & ~south;
    waiting = first === WEST ? restless : waiting & south;
    proposals[4 * i + WEST] = waiting & ~west;
    waiting = first === EAST ? restless : waiting & west;
    proposals[4 * i + EAST] = waiting & ~east;
  }
}

function move(cells: Int32Array, proposals: Int32Array, stride: number): boolean {
  let moved = 0;
  for (let i = 2 * stride; i < cells.length - 2 * stride; i++) {
    const fromSouth = proposals[4 * (i + stride) + NORTH]!;
    const fromNorth = proposals[4 * (i - stride) + SOUTH]!;
    const fromEast = (proposals[4 * i + WEST]! >>> 1) | (proposals[4 * (i + 1) + WEST]! << 31);
    const fromWest = (proposals[4 * i + EAST]! << 1) | (proposals[4 * (i - 1) + EAST]! >>> 31);
    const arriving = (fromSouth ^ fromNorth) | (fromEast ^ fromWest);
    if (arriving === 0) continue;
    // Each elf that arrives here is taken from where it stood.
    cells[i + stride]! ^= arriving & fromSouth;
    cells[i - stride]! ^= arriving & fromNorth;
    cells[i + 1]! ^= (arriving & fromEast) >>> 31;
    cells[i - 1]! ^= (arriving & fromWest) << 31;
    cells[i]! ^= arriving ^ ((arriving & fromEast) << 1) ^ ((arriving & fromWest) >>> 1);
    moved = 1;
  }
  return moved === 1;
}
