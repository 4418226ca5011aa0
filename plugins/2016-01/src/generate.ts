import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { manhattan, move, point, PointSet, turnLeft, turnRight, UP } from '@adventkit/lib/points';

/** Short legs and a few long ones. The walk meets itself, away from the start and often in the middle of a leg. */
export function generate(random: Random, scale: number): string {
  const count = scaled(160, scale, 6);
  for (;;) {
    const legs = times(count, (): [string, number] => [
      random.pick('LR'),
      random.chance(0.03 + 0.6 / count)
        ? random.int(10, scaled(190, Math.min(scale, 1), 15))
        : random.int(1, 5),
    ]);
    if (firstMeeting(legs) > 0) return legs.map((leg) => leg.join('')).join(', ');
  }
}

/** How far away the walk first meets itself, or 0. */
function firstMeeting(legs: [string, number][]): number {
  let [place, heading] = [point(0, 0), UP];
  const seen = new PointSet([place]);
  for (const [turn, blocks] of legs) {
    heading = turn === 'L' ? turnLeft(heading) : turnRight(heading);
    for (let block = 0; block < blocks; block++) {
      place = move(place, heading);
      if (seen.has(place)) return manhattan(place);
      seen.add(place);
    }
  }
  return 0;
}
