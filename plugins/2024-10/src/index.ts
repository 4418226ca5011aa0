// Hoof It: https://adventofcode.com/2024/day/10
// A trail has only nine steps, so every one can be walked. Each arrival at a summit adds to the rating, and the
// first from each trailhead adds to the score. So one pass answers both parts.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Survey {
  readonly score: number;
  readonly rating: number;
}

const SUMMIT = 9;

export default class HoofIt extends Solution<Survey> {
  static parseOnce = true;

  parse(input: Input): Survey {
    return survey(FlatGrid.digits(input, { others: '.' }));
  }

  part1({ score }: Survey): number {
    return score;
  }

  part2({ rating }: Survey): number {
    return rating;
  }
}

function survey(map: FlatGrid): Survey {
  const { cells, stride } = map;
  const totals = { score: 0, rating: 0 };
  const reachedFrom = new Int32Array(cells.length);
  const climb = (at: number, trailhead: number): void => {
    if (cells[at] === SUMMIT) {
      totals.rating++;
      if (reachedFrom[at] !== trailhead) totals.score++;
      reachedFrom[at] = trailhead;
    } else {
      const higher = cells[at]! + 1;
      if (cells[at - stride] === higher) climb(at - stride, trailhead);
      if (cells[at + 1] === higher) climb(at + 1, trailhead);
      if (cells[at + stride] === higher) climb(at + stride, trailhead);
      if (cells[at - 1] === higher) climb(at - 1, trailhead);
    }
  };
  for (const trailhead of map.findAll(0)) climb(trailhead, trailhead);
  return totals;
}
