// Like a Rogue: https://adventofcode.com/2016/day/18
// The four rules come to one: a tile is a trap when the tiles to its left and right in the row above differ. That is
// an exclusive or, so a word for each column can hold 31 rows, far apart, which all move on together.
//
// To find where they start, the rule is taken in leaps. Done twice, it has the middle tile twice, which cancels. So a
// tile is also the exclusive or of the two that are 2 to each side and 2 rows up, and likewise for 4, 8 and so on.
// Beyond a wall lies the room's mirror image, which keeps the wall safe:
//
//   a   b   c
//    a^b b^c      (a ^ b) ^ (b ^ c) = a ^ c
//      a^c
import { chars, Solution, type Input } from '@adventkit/core';
import { bitCount, mod } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const params = { rows: 40, moreRows: 400_000 };
type Params = typeof params;

/** The sign bit is left out, which keeps what is counted a small integer. */
const LANES = 31;
const [ALL_LANES, LAST_LANE] = [0x7fff_ffff, 1 << (LANES - 1)];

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

/** Each bit of the words is a lane, which counts its share of the rows. The last goes on through those left over. */
function safeTiles(first: string, rows: number): number {
  const share = Math.floor(rows / LANES);
  const columns = new Int32Array(first.length + 2);
  for (let x = 0; x < first.length; x++) columns[x + 1] = Number(first[x] === '^');
  for (let lanes = 1; lanes < LANES; lanes *= 2) {
    const later = leap(columns, lanes * share);
    for (let x = 0; x < columns.length; x++) columns[x]! |= later[x]! << lanes;
  }
  let traps = 0;
  for (let row = 0; row < share; row++) traps += advance(columns, ALL_LANES);
  for (let row = LANES * share; row < rows; row++) traps += advance(columns, LAST_LANE);
  return rows * first.length - traps;
}

/** The columns so many rows on. The first and the last are the walls. */
function leap(start: Int32Array, rows: number): Int32Array {
  const period = 2 * (start.length - 1);
  const mirrored = (x: number): number => Math.min(mod(x, period), mod(-x, period));
  let columns = start;
  for (let left = rows, reach = 1; left > 0; left = Math.floor(left / 2), reach = (2 * reach) % period) {
    if (left % 2 === 1)
      columns = columns.map((_, x, above) => above[mirrored(x - reach)]! ^ above[mirrored(x + reach)]!);
  }
  return columns;
}

/**
 * Turns each lane's row into the next, and gives how many traps the counted lanes had. Counting bits is the slow part, so
 * the columns are added two at a time to `ones`, as binary digits, and only what they carry is counted, twice over.
 */
function advance(columns: Int32Array, counted: number): number {
  const wall = columns.length - 1;
  let ones = 0;
  let twos = 0;
  let left = 0;
  let own = columns[1]!;
  for (let x = 1; x + 1 < wall; x += 2) {
    const right = columns[x + 1]!;
    const beyond = columns[x + 2]!;
    twos += bitCount(((ones & own) | ((ones ^ own) & right)) & counted);
    ones ^= own ^ right;
    columns[x] = left ^ right;
    columns[x + 1] = own ^ beyond;
    left = right;
    own = beyond;
  }
  // An odd width leaves one column. Otherwise `own` is the wall.
  if (wall % 2 === 0) columns[wall - 1] = left;
  return 2 * twos + bitCount(ones & counted) + bitCount(own & counted);
}
