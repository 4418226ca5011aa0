// Trench Map: https://adventofcode.com/2021/day/20
// All pixels beyond the image are alike, so one value stands for them. It changes too: real algorithms light the dark
// background on odd steps. The nine bits around a pixel slide along its row, taking in one new column at a time.
//
// The window is four rows of three, so that it serves two pixels. These are its bits:
//
//   11 10  9
//    8  7  6   Bits 11 to 3 are the index for the pixel at 7, and bits 8 to 0 are that for the pixel at 4.
//    5  4  3   A move to the right shifts all by one, masks off what has run over into the right column,
//    2  1  0   and puts the new pixels there.
import { chars, list, refuse, Solution, type Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Scan {
  readonly algorithm: Uint8Array;
  readonly image: FlatGrid;
}

const RULES = 512;
const LIGHT = code('#');

export default class TrenchMap extends Solution<Scan> {
  static parseOnce = true;

  parse(input: Input): Scan {
    const [top, bottom] = input.halves('a blank line between the algorithm and the image');
    const marks = top.read`${list(chars('.#'), '\n')}`[0].join('');
    if (marks.length !== RULES) top.fail(`expected an algorithm of ${RULES} pixels, found ${marks.length}`);
    return {
      algorithm: Uint8Array.from(marks, (mark) => Number(mark === '#')),
      image: FlatGrid.read(bottom, '.#'),
    };
  }

  part1(scan: Scan): number {
    return litAfter(scan, 2);
  }

  part2(scan: Scan): number {
    return litAfter(scan, 50);
  }
}

function litAfter({ algorithm, image }: Scan, steps: number): number {
  let now = FlatGrid.blank(image.width + 2 * steps, image.height + 2 * steps, 0, { border: 0, thickness: 2 });
  let next = now.copy();
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      now.cells[now.indexOf(x + steps, y + steps)] = Number(image.cells[image.indexOf(x, y)] === LIGHT);
    }
  }
  let background = 0;
  for (let margin = steps - 1; margin >= 0; margin--) {
    background = algorithm[background * (RULES - 1)]!;
    next.cells.fill(background);
    for (let y = margin; y < now.height - margin; y += 2) {
      enhanceRows(algorithm, now, next.cells, now.indexOf(margin, y), now.indexOf(now.width - margin, y));
    }
    [now, next] = [next, now];
  }
  return background === 0 ? now.count(1) : refuse('this algorithm lights infinitely many pixels');
}

/** A row and the one below, whose windows share six of their bits. */
function enhanceRows(
  algorithm: Uint8Array,
  { cells, stride }: FlatGrid,
  next: Uint8Array,
  from: number,
  to: number,
): void {
  // The image grows by a pixel a step, so the two columns at the left are still background.
  let window = cells[from]! * 0b111_111_111_111;
  for (let at = from + 1; at <= to; at++) {
    const column =
      (cells[at - stride]! << 9) | (cells[at]! << 6) | (cells[at + stride]! << 3) | cells[at + 2 * stride]!;
    window = ((window << 1) & 0b110_110_110_110) | column;
    next[at - 1] = algorithm[window >> 3]!;
    next[at - 1 + stride] = algorithm[window & (RULES - 1)]!;
  }
}
