// Trench Map: https://adventofcode.com/2021/day/20
// All pixels beyond the image are alike, so one value stands for them. It changes too: real algorithms light the dark
// background on odd steps. Pixels are kept in blocks of 2 by 2. Four blocks that meet settle the block at their
// middle, so a table that is made from the algorithm gives four pixels at each look-up.
//
//   a a b b     A block is four bits, in reading order. The next block at the middle is at the index abcd, which is
//   a A B b     read in hexadecimal. Its pixels are those in capitals, so the blocks shift by one pixel a step,
//   c C D d     and one more row and column of them is just the room that the image needs to grow.
//   c c d d
import { chars, list, refuse, Solution, type Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

interface Scan {
  readonly algorithm: Uint8Array;
  readonly image: FlatGrid;
  /** The next block at the middle of each four. */
  readonly middles: Uint8Array;
}

const RULES = 512;
const LIGHT = code('#');

export default class TrenchMap extends Solution<Scan> {
  static parseOnce = true;

  parse(input: Input): Scan {
    const [top, bottom] = input.halves('a blank line between the algorithm and the image');
    const marks = top.read`${list(chars('.#'), '\n')}`[0].join('');
    if (marks.length !== RULES) top.fail(`expected an algorithm of ${RULES} pixels, found ${marks.length}`);
    const algorithm = new Uint8Array(RULES).map((_, index) => Number(marks[index] === '#'));
    return { algorithm, image: FlatGrid.read(bottom, '.#'), middles: middlesOf(algorithm) };
  }

  part1(scan: Scan): number {
    return litAfter(scan, 2);
  }

  part2(scan: Scan): number {
    return litAfter(scan, 50);
  }
}

function litAfter({ image, middles }: Scan, steps: number): number {
  const [width, height] = [Math.ceil(image.width / 2), Math.ceil(image.height / 2)];
  let now = FlatGrid.blank(width + steps, height + steps, 0, { border: 0 });
  let next = now.copy();
  for (let y = 0; y < image.height; y++) {
    const [from, to] = [image.indexOf(0, y), now.indexOf(0, y >> 1)];
    for (let x = 0; x < image.width; x++)
      now.cells[to + (x >> 1)]! |= Number(image.cells[from + x] === LIGHT) << (3 - 2 * (y & 1) - (x & 1));
  }
  let background = 0;
  for (let step = 1; step <= steps; step++) {
    background = middles[background * 0x1111]!;
    next.cells.fill(background);
    for (let y = 0; y < height + step; y++)
      enhanceRow(middles, now, next.cells, now.indexOf(0, y), width + step);
    [now, next] = [next, now];
  }
  if (background !== 0) refuse('this algorithm lights infinitely many pixels');
  return now.cells.reduce((lit, block) => lit + bitCount(block), 0);
}

function enhanceRow(
  middles: Uint8Array,
  { cells, stride }: FlatGrid,
  next: Uint8Array,
  from: number,
  length: number,
): void {
  // A row starts beside the background.
  let four = cells[from - 1]! * 0x1111;
  for (let at = from; at < from + length; at++) {
    four = ((four << 4) & 0xf0f0) | (cells[at - stride]! << 8) | cells[at]!;
    next[at] = middles[four]!;
  }
}

function middlesOf(algorithm: Uint8Array): Uint8Array {
  // For three rows of four pixels, the next two pixels at their middle.
  const pairs = new Uint8Array(2 ** 12);
  for (let rows = 0; rows < pairs.length; rows++)
    pairs[rows] = (algorithm[rightSquare(rows >> 1)]! << 1) | algorithm[rightSquare(rows)]!;
  const middles = new Uint8Array(2 ** 16);
  for (let upper = 0; upper < 256; upper++) {
    const above = asRows(upper) << 8;
    for (let lower = 0; lower < 256; lower++) {
      const rows = above | asRows(lower);
      middles[(upper << 8) | lower] = (pairs[rows >> 4]! << 2) | pairs[rows & 0xfff]!;
    }
  }
  return middles;
}

/** The algorithm's index for the last three pixels of three rows of four. */
function rightSquare(rows: number): number {
  return ((rows >> 2) & 0o700) | ((rows >> 1) & 0o070) | (rows & 0o007);
}

/** Two blocks that stand side by side, as two rows of four pixels. */
function asRows(blocks: number): number {
  return (blocks & 0b1100_0011) | ((blocks & 0b0011_0000) >> 2) | ((blocks & 0b0000_1100) << 2);
}
