// Smoke Basin: https://adventofcode.com/2021/day/9
// Every place below 9 is promised to lie in exactly one basin. So the basins are the regions that the nines wall off,
// and each has one low point, which is checked.
import { refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactProduct, sum, topN } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Cave {
  readonly heights: FlatGrid;
  readonly lowPoints: number[];
}

const RIDGE = 9;

export default class SmokeBasin extends Solution<Cave> {
  static parseOnce = true;

  parse(input: Input): Cave {
    const heights = FlatGrid.digits(input);
    return { heights, lowPoints: lowPointsOf(heights) };
  }

  part1({ heights, lowPoints }: Cave): number {
    return sum(lowPoints, (at) => heights.cells[at]! + 1);
  }

  part2({ heights, lowPoints }: Cave): Integer {
    const { labels, sizes } = heights.regions(RIDGE);
    const basins = new Map<number, number>();
    for (const at of lowPoints) {
      const region = labels[at]!;
      if (basins.has(region)) heights.fail(at, 'no ridge of nines parts this low point from an earlier one');
      basins.set(region, sizes[region]!);
    }
    if (basins.size < 3) refuse(`expected three basins or more, found ${basins.size}`);
    if (basins.size < sizes.length) refuse('a basin has a flat floor, and so no low point');
    return exactProduct(topN(sizes, 3));
  }
}

/** The border is higher than any digit, so it is never low and never in the way. */
function lowPointsOf({ cells, stride }: FlatGrid): number[] {
  const lowPoints: number[] = [];
  for (let at = stride; at < cells.length - stride; at++) {
    if (cells[at]! < Math.min(cells[at - 1]!, cells[at + 1]!, cells[at - stride]!, cells[at + stride]!))
      lowPoints.push(at);
  }
  return lowPoints;
}
