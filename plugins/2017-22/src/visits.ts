import { DIRECTIONS } from '@adventkit/lib/points';

/** The states in order are clean, weakened, infected and flagged: each is one quarter turn more to the right. */
export const INFECTED = 2;

/**
 * An index of the table is a pose and a block, and so is a result:
 *
 *     bits   11 10    9   8    7 6   5 4   3 2   1 0        a b
 *            facing   y   x     d     c     b     a         c d
 *            '--- pose ---'    '------ block ------'
 *
 * In part 2, a carrier that comes up into c of a clean block weakens it, turns left, and is out. So the index
 * 00 1 0 00000000 has the result 11 1 1 00010000: it faces left, on d of the next block, after one burst.
 */
export const enum Field {
  BlockMask = 0xff,
  XShift = 8,
  YShift = 9,
  FacingShift = 10,
}

/** Where the two bits of a node are in the byte that holds its block of 2 by 2. */
export function shiftOf(x: number, y: number): number {
  return 4 * (y & 1) + 2 * (x & 1);
}

/** The carrier's node in its block, and its facing, in bits 8 to 11. Adding the block gives an index of the table. */
export function poseOf(x: number, y: number, facing: number): number {
  return (facing << Field.FacingShift) | ((y & 1) << Field.YShift) | ((x & 1) << Field.XShift);
}

/** What the carrier does in a block, for each pose and block. */
export interface Visits {
  /** The new pose plus the block as it is left. */
  readonly results: Uint16Array;
  /** The step to the next block, or 0 if the carrier is still in this one. */
  readonly moves: Int16Array;
  readonly bursts: Uint8Array;
  infections: Uint8Array;
}

/**
 * Follows the carrier until it leaves the block, or for `mostBursts`.
 *
 * @param advance How many states a burst moves a node on by.
 * @param stride The step to the block below.
 */
export function tabulateVisits(advance: number, mostBursts: number, stride: number): Visits {
  const size = 1 << 12;
  const [results, moves] = [new Uint16Array(size), new Int16Array(size)];
  const [bursts, infections] = [new Uint8Array(size), new Uint8Array(size)];
  for (let index = 0; index < size; index++) {
    let block = index & Field.BlockMask;
    let x = (index >> Field.XShift) & 1;
    let y = (index >> Field.YShift) & 1;
    let facing = index >> Field.FacingShift;
    for (; moves[index] === 0 && bursts[index]! < mostBursts; bursts[index]!++) {
      const shift = shiftOf(x, y);
      const state = (block >> shift) & 3;
      const next = (state + advance) & 3;
      block ^= (state ^ next) << shift;
      if (next === INFECTED) infections[index]!++;
      facing = (facing + state + 3) & 3;
      x += DIRECTIONS[facing]!.x;
      y += DIRECTIONS[facing]!.y;
      moves[index] = (x >> 1) + (y >> 1) * stride;
    }
    results[index] = poseOf(x, y, facing) | block;
  }
  return { results, moves, bursts, infections };
}
