import { findLoop } from '@adventkit/lib/search';

/** Each rock as it appears, with its lowest row in the lowest byte. The left wall is beside bit 6. */
const ROCKS = [0x1e, 0x08_1c_08, 0x04_04_1c, 0x10_10_10_10, 0x18_18];
const [LEFT_EDGE, RIGHT_EDGE] = [0x40_40_40_40, 0x01_01_01_01];
const LEFT = '<'.charCodeAt(0);

export class Chamber {
  /** Row 0 is the floor. */
  rows: Uint8Array = new Uint8Array(8192).fill(0x7f, 0, 1);
  height = 0;
  rock = 0;
  jet = 0;

  constructor(private readonly jets: string) {}

  /** Lets the next rock fall, and gives the lowest row that it looked at. */
  drop(): number {
    if (this.height + 8 > this.rows.length) {
      const grown = new Uint8Array(2 * this.rows.length);
      grown.set(this.rows);
      this.rows = grown;
    }
    const { rows, jets } = this;
    let { jet } = this;
    let rock = ROCKS[this.rock]!;
    let y = this.height + 4;
    // The four rows from `y` up.
    let around = 0;
    do {
      const isLeft = jets.charCodeAt(jet) === LEFT;
      if (++jet === jets.length) jet = 0;
      const pushed = isLeft ? rock << 1 : rock >> 1;
      if (((rock & (isLeft ? LEFT_EDGE : RIGHT_EDGE)) | (pushed & around)) === 0) rock = pushed;
      around = (around << 8) | rows[--y]!;
    } while ((rock & around) === 0);

    let top = y;
    for (; rock !== 0; rock >>= 8) rows[++top]! |= rock & 0xff;
    this.height = Math.max(this.height, top);
    this.jet = jet;
    this.rock = (this.rock + 1) % ROCKS.length;
    return y;
  }
}

/** The height after each number of rocks, to the end of a cycle that starts after `first`, and the top rows that recur. */
export interface Repeat {
  readonly first: number;
  readonly heights: number[];
  readonly top: Uint8Array;
}

/**
 * The tower repeats once the rock, the jet and every row that was looked at since are as they were. Some made-up jets leave a shaft that rocks fall down
 * ever further, and never repeat, so it gives up after so many rows of falling.
 */
export function findRepeat(
  jets: string,
  patience: number = 2_000_000 + 500 * jets.length,
): Repeat | undefined {
  const chamber = new Chamber(jets);
  const heights = [0];
  let lowest = 0;
  const loop = findLoop({
    step: () => {
      if (patience <= 0) return false;
      const looked = chamber.drop();
      lowest = Math.min(lowest, looked);
      patience -= chamber.height - looked;
      heights.push(chamber.height);
      return true;
    },
    save: () => {
      const { rock, jet, height } = chamber;
      lowest = height;
      return { rock, jet, rows: chamber.rows.slice(0, height + 1) };
    },
    isBackAt: ({ rock, jet, rows }) => {
      if (chamber.jet !== jet || chamber.rock !== rock) return false;
      const now = lowest + chamber.height + 1 - rows.length;
      return rows.subarray(lowest).every((row, i) => row === chamber.rows[now + i]);
    },
  });
  return loop && { first: loop.steps - loop.length, heights, top: loop.saved.rows.subarray(lowest) };
}
