// Garden Groups: https://adventofcode.com/2024/day/12
// A region's price is its area for each piece of fence, or for each side. It has as many sides as corners. Fences and
// corners show in the squares of four plots that are not all of one region. The plot A has a corner in these two:
//
//   A b     neither plot beside it         A a     both plots beside it are in its region,
//   b ?     is in its region               a b     but not the one across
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
  const { stride } = garden;
  const areaOf = (region: number): number => (region < 0 ? 0 : sizes[region]!);
  const cornerPrice = (region: number, beside: number, other: number, across: number): number =>
    (beside === region ? other === region && across !== region : other !== region) ? areaOf(region) : 0;

  let [byPerimeter, bySides] = [0, 0];
  for (let at = 0; at < labels.length - stride - 1; at++) {
    // The square has a and b above c and d.
    const a = labels[at]!;
    const b = labels[at + 1]!;
    const c = labels[at + stride]!;
    const d = labels[at + stride + 1]!;
    if (a === b && a === c && a === d) continue;
    if (a !== b) byPerimeter += areaOf(a) + areaOf(b);
    if (a !== c) byPerimeter += areaOf(a) + areaOf(c);
    bySides +=
      cornerPrice(a, b, c, d) + cornerPrice(b, a, d, c) + cornerPrice(c, a, d, b) + cornerPrice(d, b, c, a);
  }
  return { byPerimeter, bySides };
}
