// Like a Rogue: https://adventofcode.com/2016/day/18
// The four rules come to one: a tile is a trap when the tiles to its left and right in the row above differ. That is
// an exclusive or of two shifts, which works on a word of tiles at a time.
import { chars, Solution, type Input } from '@adventkit/core';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const params = { rows: 40, moreRows: 400_000 };
type Params = typeof params;

/** Tiles to a word, so few that every word is a small integer. */
const BITS = 30;

export default class LikeARogue extends Solution<string, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): string {
    return input.read`${chars('.^')}`[0];
  }

  part1(first: string, { rows }: Params): number {
    return safeTiles(first, rows);
  }

  part2(first: string, { moreRows }: Params): number {
    return safeTiles(first, moreRows);
  }
}

/**
 * Tiles are dealt to the words in turn, so a tile's neighbours are the same bit of the words on either side. Only the
 * first and the last word need a shift. `floor` has a 1 for each bit that is a tile. With three words, the tiles are:
 *
 *              bit 0  bit 1  bit 2
 *     word 0     0      3      6
 *     word 1     1      4      7
 *     word 2     2      5      8
 */
function safeTiles(first: string, rows: number): number {
  const size = Math.ceil(first.length / BITS);
  const [words, floor] = [new Int32Array(size + 1), new Int32Array(size)];
  for (let tile = 0; tile < first.length; tile++) {
    const bit = 1 << Math.floor(tile / size);
    floor[tile % size]! |= bit;
    if (first[tile] === '^') words[tile % size]! |= bit;
  }

  let traps = 0;
  for (let row = 0; row < rows; row++) traps += advance(words, floor);
  return rows * first.length - traps;
}

/** Turns a row into the next, and gives how many traps it had. */
function advance(words: Int32Array, floor: Int32Array): number {
  let traps = 0;
  let left = words[floor.length - 1]! << 1;
  words[floor.length] = words[0]! >> 1;
  for (let at = 0; at < floor.length; at++) {
    const word = words[at]!;
    traps += bitCount(word);
    words[at] = (left ^ words[at + 1]!) & floor[at]!;
    left = word;
  }
  return traps;
}
