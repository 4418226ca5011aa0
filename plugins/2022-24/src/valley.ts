import type { Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { lcm } from '@adventkit/lib/numbers';

const [WALL, OPEN] = [code('#'), code('.')];
const [UP, DOWN, LEFT] = [code('^'), code('v'), code('<')];

/** The floor inside the walls. Each row is a run of words with the left in the low bits, and at least one bit spare. */
export class Valley {
  readonly #width: number;
  readonly #height: number;
  readonly #words: number;
  /** The columns of the top and bottom doors. */
  readonly #doors: [number, number];
  /** These hold all rows twice over, so that any rotation of them is a run of words. */
  readonly #up: Int32Array;
  readonly #down: Int32Array;
  /** These hold each row twice over, so that any rotation of it is a run of bits. */
  readonly #left: Int32Array;
  readonly #right: Int32Array;
  /** What `#sideways` has worked out, by the minute modulo the width. */
  readonly #phases = new Map<number, Int32Array>();

  constructor(input: Input) {
    const map = FlatGrid.read(input, '#.^>v<');
    const width = (this.#width = map.width - 2);
    const height = (this.#height = map.height - 2);
    if (width < 1 || height < 1) input.fail('expected a valley with walls all round');
    const words = (this.#words = (width >> 5) + 1);
    this.#doors = [doorOf(map, 0), doorOf(map, height + 1)];
    [this.#up, this.#down] = [new Int32Array(2 * height * words), new Int32Array(2 * height * words)];
    [this.#left, this.#right] = [new Int32Array(2 * height * words), new Int32Array(2 * height * words)];

    for (let y = 0; y < height; y++) this.#readRow(map, y);
    for (const rows of [this.#up, this.#down]) rows.copyWithin(height * words, 0);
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
        const spare = now;
        now = next;
        next = spare;
      }
      if (now.every((word, i) => word === before[i])) return undefined;
    }
  }

  #readRow(map: FlatGrid, y: number): void {
    const width = this.#width;
    const row = y * this.#words;
    for (let x = -1, at = map.indexOf(0, y + 1); x <= width; x++, at++) {
      const mark = map.cells[at]!;
      if ((mark === WALL) !== (x < 0 || x === width))
        map.fail(at, 'expected walls all round the valley, and none in it');
      if (mark === UP || mark === DOWN) {
        if (x === this.#doors[mark === UP ? 0 : 1]) map.fail(at, 'this blizzard would blow out of a door');
        (mark === UP ? this.#up : this.#down)[row + (x >> 5)]! |= 1 << x;
      } else if (mark !== OPEN && mark !== WALL) {
        const blizzards = mark === LEFT ? this.#left : this.#right;
        blizzards[2 * row + (x >> 5)]! |= 1 << x;
        blizzards[2 * row + ((x + width) >> 5)]! |= 1 << (x + width);
      }
    }
  }

  #advance(now: Int32Array, next: Int32Array, minute: number): void {
    const words = this.#words;
    const up = this.#up;
    const down = this.#down;
    const sideways = this.#sideways(minute % this.#width);
    const upAt = (minute % this.#height) * words;
    const downAt = sideways.length - upAt;
    let before = 0;
    let here = now[words]!;
    for (let at = 0; at < sideways.length; at++) {
      const after = now[at + words + 1]!;
      const along = (here << 1) | (before >>> 31) | (here >>> 1) | (after << 31);
      const reached = here | along | now[at]! | now[at + 2 * words]!;
      next[at + words] = reached & ~(sideways[at]! | up[upAt + at]! | down[downAt + at]!);
      before = here;
      here = after;
    }
  }

  /** The blizzards that blow left and right, so many minutes on, and the spare bits. */
  #sideways(minutes: number): Int32Array {
    let blocked = this.#phases.get(minutes);
    if (blocked) return blocked;
    const width = this.#width;
    const words = this.#words;
    const back = (width - minutes) % width;
    this.#phases.set(minutes, (blocked = new Int32Array(this.#height * words)));
    for (let row = 0; row < blocked.length; row += words) {
      for (let word = 0; word < words; word++) {
        blocked[row + word] =
          bits(this.#left, 2 * row + word + (minutes >> 5), minutes) |
          bits(this.#right, 2 * row + word + (back >> 5), back);
      }
      blocked[row + words - 1]! |= -1 << width;
    }
    return blocked;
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
