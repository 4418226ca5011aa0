// Like a GIF For Your Yard: https://adventofcode.com/2015/day/18
// The rows are dealt to a few bands in turn, and a band has a word for each column, with a bit for each of its rows. A
// light's neighbours are then the same bit of the eight words around its own, so adders made of bitwise operations
// count them for 32 lights at once. With three bands, these are the rows:
//
//              bit 0  bit 1  bit 2
//   margin       -      2      5     The last band again, shifted, which gives the first its rows above.
//   band 0       0      3      6
//   band 1       1      4      7
//   band 2       2      5      8
//   margin       3      6      -     The first band again, shifted the other way.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

const params = { steps: 100 };
type Params = typeof params;

/** Each band starts with an empty word, which keeps it from the one before. `rows` has a 1 for each row of each band. */
interface Yard {
  readonly lit: Int32Array;
  readonly rows: Int32Array;
  readonly stride: number;
  readonly corners: Light[];
}

interface Light {
  readonly word: number;
  readonly bit: number;
}

const ON = code('#');

export default class LikeAGifForYourYard extends Solution<Yard, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Yard {
    const grid = FlatGrid.read(input, '.#');
    const { width, height } = grid;
    if (width !== height)
      input.warn(`the yard is ${width} by ${height}, but it should be square. Was the input cut short?`);
    return yardOf(grid);
  }

  part1(yard: Yard, { steps }: Params): number {
    return litAfter(yard, steps, []);
  }

  part2(yard: Yard, { steps }: Params): number {
    return litAfter(yard, steps, yard.corners);
  }
}

function yardOf(grid: FlatGrid): Yard {
  const { cells, width, height } = grid;
  const rows = new Int32Array(Math.ceil(height / 32));
  const stride = width + 1;
  const lit = new Int32Array((rows.length + 2) * stride + 1);
  const lightAt = (x: number, y: number): Light => ({
    word: ((y % rows.length) + 1) * stride + 1 + x,
    bit: Math.floor(y / rows.length),
  });
  for (let y = 0; y < height; y++) {
    const first = grid.indexOf(0, y);
    const { word, bit } = lightAt(0, y);
    for (let x = 0; x < width; x++) lit[word + x]! |= Number(cells[first + x] === ON) << bit;
    rows[y % rows.length]! |= 1 << bit;
  }
  const corners = [0, height - 1].flatMap((y) => [lightAt(0, y), lightAt(width - 1, y)]);
  return { lit, rows, stride, corners };
}

function litAfter({ lit: start, rows, stride }: Yard, steps: number, stuck: Light[]): number {
  let lit = start.slice();
  let next = new Int32Array(lit.length);
  const lastBand = rows.length * stride;
  for (let step = 0; ; step++, [lit, next] = [next, lit]) {
    for (const { word, bit } of stuck) lit[word]! |= 1 << bit;
    if (step >= steps) return sum(lit.subarray(stride, lastBand + stride), (word) => bitCount(word >>> 0));
    for (let x = 0; x < stride; x++) {
      lit[x] = lit[lastBand + x]! << 1;
      lit[lastBand + stride + x] = lit[stride + x]! >>> 1;
    }
    for (let band = 0; band < rows.length; band++)
      animate(lit, next, (band + 1) * stride, stride, rows[band]!);
  }
}

/**
 * Steps one band, counting in columns of three lights as it goes. A count is spread over several words: at a light's
 * bit, its square of nine has `ones + 2 * (carry + twos) + 4 * fours`.
 */
function animate(lit: Int32Array, next: Int32Array, first: number, stride: number, rows: number): void {
  let [leftOnes, leftTwos, ownOnes, ownTwos, own] = [0, 0, 0, 0, 0];
  for (let at = first, end = first + stride; at < end; at++) {
    const above = lit[at + 1 - stride]!;
    const right = lit[at + 1]!;
    const below = lit[at + 1 + stride]!;
    const rightOnes = above ^ right ^ below;
    const rightTwos = carryOf(above, right, below);
    const ones = leftOnes ^ ownOnes ^ rightOnes;
    const carry = carryOf(leftOnes, ownOnes, rightOnes);
    const twos = leftTwos ^ ownTwos ^ rightTwos;
    const fours = carryOf(leftTwos, ownTwos, rightTwos);
    const hasThreeOrFour = ~(ones ^ carry ^ twos) & ((carry | twos) ^ fours);
    next[at] = hasThreeOrFour & (ones | own) & rows;
    leftOnes = ownOnes;
    leftTwos = ownTwos;
    ownOnes = rightOnes;
    ownTwos = rightTwos;
    own = right;
  }
  next[first] = 0;
}

function carryOf(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}
