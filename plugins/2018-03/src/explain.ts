import { working, type DataOf, type Show } from '@adventkit/core';
import { count, Grid, max, point, range, type Point } from '@adventkit/lib';
import Day from './index.js';

type Claim = DataOf<typeof Day>['claims'][number];

function inchesOf({ left, right, top, bottom }: Claim): Point[] {
  return range(top, bottom + 1).flatMap((y) => range(left, right + 1).map((x) => point(x, y)));
}

/** How many claims cover each square inch. */
export function cover(claims: Claim[], show: Show): Grid<number> {
  const [width, height] = [max(claims, ({ right }) => right) + 1, max(claims, ({ bottom }) => bottom) + 1];
  show.limit(width * height, 4_000_000, 'square inches');
  const fabric = Grid.filled(width, height, 0);
  for (const claim of claims) for (const inch of inchesOf(claim)) fabric.set(inch, fabric.at(inch)! + 1);
  if (show.isOn)
    show.map(
      'Claims on each inch',
      fabric.map((layers) => (layers > 9 ? '+' : layers || '.')),
    );
  return fabric;
}

function sharedInches(claims: Claim[], fabric: Grid<number>, show: Show): number[] {
  return claims.map((claim) => {
    const inches = inchesOf(claim);
    const shared = count(inches, (inch) => fabric.at(inch)! > 1);
    show.row({ claim: claim.id, from: inches[0], to: inches.at(-1), inches: inches.length, shared });
    return shared;
  });
}

export default working(Day, {
  part1({ claims }, show) {
    const fabric = cover(claims, show);
    sharedInches(claims, fabric, show);
    return fabric.count((layers) => layers > 1);
  },
  part2: ({ claims }, show) => claims[sharedInches(claims, cover(claims, show), show).indexOf(0)]!.id,
});
