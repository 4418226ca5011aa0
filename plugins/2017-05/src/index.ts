// A Maze of Twisty Trampolines, All Alike: https://adventofcode.com/2017/day/5
// In part 2 an offset that reaches 2 or 3 swaps between them for ever, and such offsets spread from the list's start.
// Nearly all jumps are among them. So they are kept as bits, in blocks, and a table crosses a whole block at once.
//
// With blocks of 6, not 12, a crossing that enters at place 1 takes two jumps, and enters the next block at place 0:
//
//   place    0  1  2  3  4  5 | 0      Each offset that is landed on changes from 2 to 3, or from 3 to 2.
//   before   2  3  3  2  2  3 |        As bits, from place 0, the block is 011001.
//               ^--------^------^
//   after    2  2  3  2  3  3 |        It is left as 001011.
//
// The list is in three stretches: `packed` whole blocks, then plain 2s and 3s up to `settled`, and then the rest.
import { int, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

const BLOCK = 12;
/** The fields of a crossing. */
const enum Crossing {
  AfterShift = 8,
  JumpsShift = 2,
  JumpsMask = 0b1111_1100,
  EntryMask = 0b11,
}
/** Any offset this large leaves the list. */
const FAR = 2 ** 30;

export default class TwistyTrampolines extends Solution<Int32Array> {
  static parseOnce = true;

  parse(input: Input): Int32Array {
    return new Int32Array(input.each`${int}`.map(([offset]) => Math.max(-FAR, Math.min(offset, FAR))));
  }

  part1(start: Int32Array): number {
    const offsets = start.slice();
    let jumps = 0;
    for (let at = 0; at >= 0 && at < offsets.length; jumps++) at += offsets[at]!++;
    return jumps;
  }

  part2(start: Int32Array): number {
    const offsets = start.slice();
    const crossings = tabulateCrossings();
    const blocks = new Int32Array(Math.floor(offsets.length / BLOCK));
    let [jumps, packed, settled] = [0, 0, 0];
    for (let at = 0; at >= 0 && at < offsets.length;) {
      if (at < packed * BLOCK) {
        const crossed = crossBlocks(blocks, packed, at, crossings);
        jumps += crossed >> Crossing.JumpsShift;
        at = packed * BLOCK + (crossed & Crossing.EntryMask);
        continue;
      }
      const offset = offsets[at]!;
      offsets[at] = offset >= 3 ? offset - 1 : offset + 1;
      at += offset;
      jumps++;
      for (; settled < offsets.length && offsets[settled]! >> 1 === 1; settled++);
      for (; (packed + 1) * BLOCK <= settled; packed++) {
        for (let bit = 0; bit < BLOCK; bit++) blocks[packed]! |= (offsets[packed * BLOCK + bit]! & 1) << bit;
      }
    }
    return jumps;
  }
}

/**
 * A crossing for each place to enter a block and each block, whose bits are its offsets less 2. It has three fields:
 *
 *     bits 8 to 19  the block afterwards
 *     bits 2 to 7   the jumps
 *     bits 0 and 1  the place where the next block is entered
 *
 * A crossing is one jump, and then the crossing from where that lands, so the table is filled from the last place.
 */
function tabulateCrossings(): Int32Array {
  const crossings = new Int32Array(BLOCK << BLOCK);
  for (let entry = BLOCK - 1; entry >= 0; entry--) {
    for (let block = 0; block < 1 << BLOCK; block++) {
      const next = entry + 2 + ((block >> entry) & 1);
      const after = block ^ (1 << entry);
      const rest =
        next < BLOCK ? crossings[(next << BLOCK) | after]! : (after << Crossing.AfterShift) | (next - BLOCK);
      crossings[(entry << BLOCK) | block] = rest + (1 << Crossing.JumpsShift);
    }
  }
  return crossings;
}

/** Jumps from a place through the first `packed` blocks. It gives the jumps and the entry, as a crossing does. */
function crossBlocks(blocks: Int32Array, packed: number, from: number, crossings: Int32Array): number {
  let entry = from % BLOCK;
  let jumps = 0;
  for (let index = (from / BLOCK) | 0; index < packed; index++) {
    const crossing = crossings[(entry << BLOCK) | blocks[index]!]!;
    blocks[index] = crossing >> Crossing.AfterShift;
    jumps += crossing & Crossing.JumpsMask;
    entry = crossing & Crossing.EntryMask;
  }
  return jumps | entry;
}
