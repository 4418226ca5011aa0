import { code, OUTSIDE, type FlatGrid } from '@adventkit/lib/grid';
import { bitCount } from '@adventkit/lib/numbers';

/** What follows from a splitter, as bits by position. */
interface Glow {
  readonly lit: Int32Array;
  /** The splitters whose whole effect is in `lit`, or is on its way. */
  readonly split: Int32Array;
}

const NONE = -1;
const [EMPTY, SLASH, BACKSLASH, BAR, DASH] = [code('.'), code('/'), code('\\'), code('|'), code('-')];

/** Traces beams over a floor, and remembers what their first splitters light. */
export class Contraption {
  readonly #floor: FlatGrid;
  readonly #glows = new Map<number, Glow>();
  readonly #lit: Int32Array;

  constructor(floor: FlatGrid) {
    this.#floor = floor;
    this.#lit = new Int32Array(Math.ceil(floor.cells.length / 32));
  }

  /** The tiles lit by a beam from a position on the border, facing from 0 for up, clockwise. */
  energised(from: number, facing: number): number {
    const lit = this.#lit.fill(0);
    const splitter = this.#trace(from, facing, lit);
    if (splitter !== NONE) merge(lit, this.#glowOf(splitter).lit);
    let count = 0;
    for (let i = 0; i < lit.length; i++) count += bitCount(lit[i]! >>> 0);
    return count;
  }

  #glowOf(first: number): Glow {
    const glow = { lit: new Int32Array(this.#lit.length), split: new Int32Array(this.#lit.length) };
    const { lit, split } = glow;
    const queue = [first];
    for (const splitter of queue) {
      if (splitter === NONE || split[splitter >> 5]! & (1 << splitter)) continue;
      split[splitter >> 5]! |= 1 << splitter;
      const known = this.#glows.get(splitter);
      if (known) {
        merge(lit, known.lit);
        merge(split, known.split);
      } else {
        const facing = this.#floor.cells[splitter] === BAR ? 0 : 1;
        queue.push(this.#trace(splitter, facing, lit), this.#trace(splitter, facing + 2, lit));
      }
    }
    this.#glows.set(first, glow);
    return glow;
  }

  /** Lights tiles up to the next split, and returns its position. Until then a beam can loop only through its start. */
  #trace(from: number, facing: number, lit: Int32Array): number {
    const { cells, steps } = this.#floor;
    for (let at = from + steps[facing]!; at !== from && cells[at] !== OUTSIDE; at += steps[facing]!) {
      lit[at >> 5]! |= 1 << at;
      const tile = cells[at]!;
      if (tile === EMPTY) continue;
      // Up, right, down and left are 0 to 3. A slash swaps 0 with 1 and 2 with 3, and a backslash 0 with 3 and 1 with 2.
      if (tile === SLASH) facing ^= 1;
      else if (tile === BACKSLASH) facing ^= 3;
      else if (tile === (facing & 1 ? BAR : DASH)) return at;
    }
    return NONE;
  }
}

function merge(bits: Int32Array, others: Int32Array): void {
  for (let i = 0; i < bits.length; i++) bits[i]! |= others[i]!;
}
