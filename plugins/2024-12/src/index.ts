// Garden Groups: https://adventofcode.com/2024/day/12
// A region's price is its area for each piece of fence, or for each side. A piece starts a side unless the plot
// beside it is in the region and has a piece that faces the same way. Of these five pieces that face up, two start one:
//
//       _ _ *
//   _ * A A A      * has no such piece to its right
//   A A A A A
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Prices {
  readonly byPerimeter: number;
  readonly bySides: number;
}

export default class GardenGroups extends Solution<Prices> {
  static parseOnce = true;

  parse(input: Input): Prices {
    return pricesOf(FlatGrid.read(input, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'));
  }

  part1({ byPerimeter }: Prices): number {
    return byPerimeter;
  }

  part2({ bySides }: Prices): number {
    return bySides;
  }
}

function pricesOf(garden: FlatGrid): Prices {
  const { labels, sizes } = garden.regions();
  const prices = { byPerimeter: 0, bySides: 0 };
  garden.steps.forEach((out, facing) => {
    const along = garden.steps[(facing + 1) % 4]!;
    for (let at = 0; at < labels.length; at++) {
      const region = labels[at]!;
      if (region < 0 || labels[at + out] === region) continue;
      prices.byPerimeter += sizes[region]!;
      if (labels[at + along] !== region || labels[at + along + out] === region)
        prices.bySides += sizes[region]!;
    }
  });
  return prices;
}
