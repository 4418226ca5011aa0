// Cosmic Expansion: https://adventofcode.com/2023/day/11
// Distances add up along each axis on its own. A path crosses a row for each pair of galaxies that the row lies
// between, so one sweep that counts the galaxies on both sides replaces a loop over all pairs.
import { Solution, type Input } from '@adventkit/core';
import { Grid } from '@adventkit/grid';

/** The galaxies in each column, and in each row. */
type Axes = [number[], number[]];

const params = { young: 2, old: 1_000_000 };

export default class CosmicExpansion extends Solution<Axes, typeof params> {
  static params = params;

  parse(input: Input): Axes {
    const image = new Grid(input, '.#');
    const [columns, rows] = [Array<number>(image.width).fill(0), Array<number>(image.height).fill(0)];
    for (const { x, y } of image.findAll('#')) {
      columns[x]!++;
      rows[y]!++;
    }
    return [columns, rows];
  }

  part1([columns, rows]: Axes, { young }: typeof params): bigint {
    return distances(columns, young) + distances(rows, young);
  }

  part2([columns, rows]: Axes, { old }: typeof params): bigint {
    return distances(columns, old) + distances(rows, old);
  }
}

function distances(counts: number[], emptyWidth: number): bigint {
  const total = counts.reduce((sum, count) => sum + count);
  let behind = 0;
  let sum = 0n;
  for (const count of counts) {
    sum += BigInt(behind * (total - behind)) * BigInt(count === 0 ? emptyWidth : 1);
    behind += count;
  }
  return sum;
}
