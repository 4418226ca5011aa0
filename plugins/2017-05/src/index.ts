// A Maze of Twisty Trampolines, All Alike: https://adventofcode.com/2017/day/5
// In part 2 an offset that reaches 2 or 3 swaps between them for ever, and such offsets spread from the list's start.
// Nearly all jumps are among them. So they are kept as bits, in blocks, and a table crosses a whole block at once.
import { int, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

const BLOCK = 12;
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
        jumps += crossed >> 2;
        at = packed * BLOCK + (crossed & 3);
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
 * For each place to enter a block and each block, whose bits are its offsets less 2: the block afterwards, then the
 * jumps in 6 bits, and then the place where the next block is entered in 2 bits.
 */
function tabulateCrossings(): Int32Array {
  const crossings = new Int32Array(BLOCK << BLOCK);
  for (let entry = BLOCK - 1; entry >= 0; entry--) {
    for (let block = 0; block < 1 << BLOCK; block++) {
      const next = entry + 2 + ((block >> entry) & 1);
      const after = block ^ (1 << entry);
      const rest = next < BLOCK ? crossings[(next << BLOCK) | after]! : (after << 8) | (next - BLOCK);
      crossings[(entry << BLOCK) | block] = rest + (1 << 2);
    }
  }
  return crossings;
}

/** Jumps from a place through the first `packed` blocks. It gives the jumps, and then the overshoot in 2 bits. */
function crossBlocks(blocks: Int32Array, packed: number, from: number, crossings: Int32Array): number {
  let entry = from % BLOCK;
  let jumps = 0;
  for (let index = (from / BLOCK) | 0; index < packed; index++) {
    const crossing = crossings[(entry << BLOCK) | blocks[index]!]!;
    blocks[index] = crossing >> 8;
    jumps += crossing & 0xfc;
    entry = crossing & 3;
  }
  return jumps | entry;
}
