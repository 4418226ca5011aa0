import { code, type FlatGrid } from '@adventkit/lib/grid';

const EAST = code('>');
const SOUTH = code('v');

/** Both herds as bits, row by row. A row starts at the low bit of a new word. */
export class Herds {
  readonly east: Int32Array;
  readonly south: Int32Array;
  readonly #rowWords: number;
  /** Where a row's last place is in its last word. */
  readonly #lastBit: number;

  constructor(floor: FlatGrid) {
    const { width, height, cells } = floor;
    this.#rowWords = Math.ceil(width / 32);
    this.#lastBit = (width - 1) % 32;
    this.east = new Int32Array(this.#rowWords * height);
    this.south = this.east.slice();
    for (let y = 0; y < height; y++) {
      const row = floor.indexOf(0, y);
      for (let x = 0; x < width; x++) {
        const word = y * this.#rowWords + (x >> 5);
        this.east[word]! |= Number(cells[row + x] === EAST) << (x & 31);
        this.south[word]! |= Number(cells[row + x] === SOUTH) << (x & 31);
      }
    }
  }

  /** Takes a step, and says whether any moved. */
  step(): boolean {
    return (this.#moveEast() | this.#moveSouth()) !== 0;
  }

  #moveEast(): number {
    const { east, south } = this;
    const rowWords = this.#rowWords;
    const lastBit = this.#lastBit;
    let moved = 0;
    for (let first = 0; first < east.length; first += rowWords) {
      const last = first + rowWords - 1;
      const firstTaken = (east[first]! | south[first]!) & 1;
      let carry = 0;
      for (let at = first; at < last; at++) {
        const herd = east[at]!;
        const movers = herd & ~(((herd | south[at]!) >>> 1) | ((east[at + 1]! | south[at + 1]!) << 31));
        east[at] = (herd ^ movers) | (movers << 1) | carry;
        carry = movers >>> 31;
        moved |= movers;
      }
      const herd = east[last]!;
      const movers = herd & ~(((herd | south[last]!) >>> 1) | (firstTaken << lastBit));
      east[last] = (herd ^ movers) | ((movers & ~(1 << lastBit)) << 1) | carry;
      east[first]! |= movers >>> lastBit;
      moved |= movers;
    }
    return moved;
  }

  #moveSouth(): number {
    const { east, south } = this;
    const rowWords = this.#rowWords;
    const lastRow = south.length - rowWords;
    let moved = 0;
    for (let column = 0; column < rowWords; column++) {
      // The last row looks at the first before that changes.
      const wrapping = south[lastRow + column]! & ~(east[column]! | south[column]!);
      let arriving = wrapping;
      for (let at = column; at < lastRow; at += rowWords) {
        const herd = south[at]!;
        const leaving = herd & ~(east[at + rowWords]! | south[at + rowWords]!);
        south[at] = (herd ^ leaving) | arriving;
        arriving = leaving;
        moved |= leaving;
      }
      south[lastRow + column] = (south[lastRow + column]! ^ wrapping) | arriving;
      moved |= wrapping;
    }
    return moved;
  }
}
