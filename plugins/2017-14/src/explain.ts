import { working } from '@adventkit/core';
import { count, Grid, knotHash, sum, times, type Point } from '@adventkit/lib';
import Day from './index.js';

const SIDE = 128;

/** Each row's knot hash, in hexadecimal. */
function hashesOf(key: string): string[] {
  return times(SIDE, (row) => Buffer.from(knotHash(`${key}-${row}`)).toString('hex'));
}

export function bitsOf(hex: string): string {
  return BigInt(`0x${hex}`).toString(2).padStart(SIDE, '0');
}

export function regionsOf(rows: string[]): Point[][] {
  const disk = Grid.from(rows);
  return disk.regions().filter(([first]) => disk.at(first!) === '1');
}

export default working(Day, {
  parse: (input) => hashesOf(input.text.trim()),
  part1: (hashes, show) =>
    sum(hashes, (hex, row) => {
      const used = count(bitsOf(hex), (bit) => bit === '1');
      show.row({ row, 'knot hash': hex, 'its bits start': bitsOf(hex).slice(0, 16), used });
      return used;
    }),
  part2(hashes, show) {
    const regions = regionsOf(hashes.map(bitsOf));
    show.map(
      'The top left corner',
      regions.flat().filter(({ x, y }) => x < 32 && y < 8),
    );
    show.table(
      regions.map((squares, index) => ({
        region: index + 1,
        'first square': squares[0],
        squares: squares.length,
      })),
    );
    return regions.length;
  },
});
