// Cosmic Expansion: https://adventofcode.com/2023/day/11
// Distances add up along each axis on its own. A path crosses a row for each pair of galaxies that the row lies
// between, so one sweep that counts the galaxies on both sides replaces a loop over all pairs.
//
//   galaxies in each column    2  0  1  1
//   before × from here on      0  4  4  3     the pairs whose paths step into it, each for 1 or an empty one's width
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, sum } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

/** The galaxies in each column, and in each row. */
type Axes = [Int32Array, Int32Array];

const params = { young: 2, old: 1_000_000 };
type Params = typeof params;

export default class CosmicExpansion extends Solution<Axes, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Axes {
    const image = FlatGrid.read(input, '.#');
    const [columns, rows] = [new Int32Array(image.width), new Int32Array(image.height)];
    for (const galaxy of image.findAll('#')) {
      columns[image.x(galaxy)]!++;
      rows[image.y(galaxy)]!++;
    }
    return [columns, rows];
  }

  part1(axes: Axes, { young }: Params): Integer {
    return exactSum(axes, (counts) => distances(counts, young));
  }

  part2(axes: Axes, { old }: Params): Integer {
    return exactSum(axes, (counts) => distances(counts, old));
  }
}

function distances(counts: Int32Array, emptyWidth: number): Integer {
  const galaxies = sum(counts);
  let behind = 0;
  let total: Integer = 0;
  for (const count of counts) {
    total = add(total, multiply(behind * (galaxies - behind), count === 0 ? emptyWidth : 1));
    behind += count;
  }
  return total;
}
