import type { Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { lcm } from '@adventkit/lib/numbers';

/** The floor inside the walls. Each row is a run of words with the left in the low bits, and at least one bit spare. */
export class Valley {
  readonly #width: number;
  readonly #height: number;
  readonly #words: number;
  /** The columns of the top and bottom doors. */
  readonly #doors: [number, number];
  readonly #up: Int32Array;
  readonly #down: Int32Array;
  /** These hold each row twice over, so that any rotation of it is a run of bits. */
  readonly #left: Int32Array;
  readonly #right: Int32Array;

  constructor(readonly input: Input) {
    const map = FlatGrid.read(input, '#.^>v<');
    const width = (this.#width = map.width - 2);
    const height = (this.#height = map.height - 2);
    if (width < 1 || height < 1) input.fail('expected a valley with walls all round');
    const words = (this.#words = (width >> 5) + 1);
    const doors = (this.#doors = [doorOf(map, 0), doorOf(map, height + 1)]);
    [this.#up, this.#down] = [new Int32Array(height * words), new Int32Array(height * words)];
    [this.#left, this.#right] = [new Int32Array(2 * height * words), new Int32Array(2 * height * words)];

    for (let y = 0; y < height; y++) {
      for (let x = -1; x <= width; x++) {
        const at = map.indexOf(x + 1, y + 1);
        const mark = String.fromCharCode(map.cells[at]!);
        if ((mark === '#') !== (x < 0 || x === width))
          map.fail(at, 'expected walls all round the valley, and none in it');
        if (mark === '<' || mark === '>') {
          const row = mark === '<' ? this.#left : this.#right;
          row[2 * y * words + (x >> 5)]! |= 1 << x;
          row[2 * y * words + ((x + width) >> 5)]! |= 1 << (x + width);
        } else if (mark === '^' || mark === 'v') {
          if (x === doors[mark === '^' ? 0 : 1]) map.fail(at, 'this blizzard would blow out of a door');
          (mark === '^' ? this.#up : this.#down)[y * words + (x >> 5)]! |= 1 << x;
        }
      }
    }
  }

  /** The first minute at the far door, for one who stands at the near door at `start`. Undefined if there is none. */
  arrival(start: number, way: 'up' | 'down'): number | undefined {
    const words = this.#words;
    const [top, bottom] = this.#doors;
    const [fromX, fromY, toX, toY] =
      way === 'down' ? [top, 0, bottom, this.#height] : [bottom, this.#height + 1, top, 1];
    // These have a row for each door too.
    let now = new Int32Array((this.#height + 2) * words);
    let next = now.slice();
    now[fromY * words + (fromX >> 5)] = next[fromY * words + (fromX >> 5)] = 1 << fromX;

    // One could set out a whole period later, so the tiles only gain from period to period. No gain means no way.
    const period = Number(lcm(this.#width, this.#height));
    for (let minute = start; ;) {
      const before = now.slice();
      for (let left = period; left > 0; left--) {
        minute++;
        if (now[toY * words + (toX >> 5)]! & (1 << toX)) return minute;
        this.#advance(now, next, minute);
        [now, next] = [next, now];
      }
      if (now.every((word, i) => word === before[i])) return undefined;
    }
  }

  #advance(now: Int32Array, next: Int32Array, minute: number): void {
    const [width, height, words] = [this.#width, this.#height, this.#words];
    const [up, down, left, right] = [this.#up, this.#down, this.#left, this.#right];
    const leftShift = minute % width;
    const rightShift = (width - leftShift) % width;
    let upAt = (minute % height) * words;
    let downAt = (up.length - upAt) % up.length;
    for (let y = 0, at = words; y < height; y++) {
      const leftAt = 2 * y * words + (leftShift >> 5);
      const rightAt = 2 * y * words + (rightShift >> 5);
      for (let word = 0; word < words; word++, at++) {
        const here = now[at]!;
        const sideways = (here << 1) | (now[at - 1]! >>> 31) | (here >>> 1) | (now[at + 1]! << 31);
        const reached = here | sideways | now[at - words]! | now[at + words]!;
        next[at] =
          reached &&
          reached &
            ~(
              up[upAt + word]! |
              down[downAt + word]! |
              bits(left, leftAt + word, leftShift) |
              bits(right, rightAt + word, rightShift)
            );
      }
      next[at - 1]! &= ~(-1 << width);
      if ((upAt += words) === up.length) upAt = 0;
      if ((downAt += words) === up.length) downAt = 0;
    }
  }
}

/** The 32 bits that start `shift` bits, modulo 32, into a word. */
function bits(row: Int32Array, word: number, shift: number): number {
  return (row[word]! >>> shift) | ((row[word + 1]! << 1) << ~shift);
}

function doorOf(map: FlatGrid, y: number): number {
  const wall = Array.from(map.cells.subarray(map.indexOf(0, y), map.indexOf(map.width, y)), (cell) =>
    String.fromCharCode(cell),
  ).join('');
  if (!/^#+\.#+$/.test(wall))
    map.fail(map.indexOf(0, y), 'expected a wall with one door. Was the input cut short?');
  return wall.indexOf('.') - 1;
}
