// Like a GIF For Your Yard: https://adventofcode.com/2015/day/18
// The whole yard is one bigint, with a bit for each light and a spare one after each row. Shifts line up the neighbours,
// and adders made of bitwise operations count them for every light at once.
//
//   # . #                       The spare bit, shown as _, keeps one row's end from the next row's start.
//   . # #   ->   101_011_100    A shift by 1 brings the neighbour from one side, and by `stride` from above or below.
//   # . .
//
// A count is spread over several bigints. At a light's own bit, it is `ones + 2 * (carry + twos) + 4 * fours`.
import { Solution, type Input } from '@adventkit/core';
import { Grid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const params = { steps: 100 };
type Params = typeof params;

interface Yard {
  readonly lit: bigint;
  readonly all: bigint;
  readonly corners: bigint;
  readonly stride: bigint;
}

export default class LikeAGifForYourYard extends Solution<Yard, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Yard {
    const { width, height } = Grid.read(input, '.#');
    if (width !== height)
      input.warn(`the yard is ${width} by ${height}, but it should be square. Was the input cut short?`);
    const rows = input.textLines().join('0');
    const lastRow = (height - 1) * (width + 1);
    return {
      lit: BigInt(`0b${rows.replaceAll('.', '0').replaceAll('#', '1')}`),
      all: BigInt(`0b${`0${'1'.repeat(width)}`.repeat(height)}`),
      corners: [0, width - 1, lastRow, lastRow + width - 1].reduce(
        (bits, at) => bits | (1n << BigInt(at)),
        0n,
      ),
      stride: BigInt(width + 1),
    };
  }

  part1(yard: Yard, { steps }: Params): number {
    return litAfter(yard, steps, 0n);
  }

  part2(yard: Yard, { steps }: Params): number {
    return litAfter(yard, steps, yard.corners);
  }
}

function litAfter({ lit: start, all, stride }: Yard, steps: number, stuck: bigint): number {
  let lit = start | stuck;
  for (let step = 0; step < steps; step++) lit = (animate(lit, stride) & all) | stuck;
  return lit.toString(2).replaceAll('0', '').length;
}

function animate(lit: bigint, stride: bigint): bigint {
  const [left, right] = [lit << 1n, lit >> 1n];
  const [rowOnes, rowTwos] = addBits(left, lit, right);
  const [ones, carry] = addBits(rowOnes << stride, left ^ right, rowOnes >> stride);
  const [twos, fours] = addBits(rowTwos << stride, left & right, rowTwos >> stride);
  const hasTwoOrThree = (twos ^ carry) & ~fours;
  return hasTwoOrThree & (ones | lit);
}

function addBits(a: bigint, b: bigint, c: bigint): [sum: bigint, carry: bigint] {
  const either = a ^ b;
  return [either ^ c, (a & b) | (either & c)];
}
