import type { Random } from '@adventkit/core';
import { min, sum, times } from '@adventkit/lib/collections';
import { bounds, manhattan, point, PointSet, type Point } from '@adventkit/lib/points';
import { finiteAreas } from './areas.js';

const LIMIT = 10_000;
/** With fewer coordinates than this, the safe region nearly always spills out of their bounding box. */
const FEWEST = 44;

/** Up to fifty different coordinates under 360. Some area is finite, and the safe region lies inside their bounding box. */
export function generate(random: Random, scale: number): string {
  const count = scale <= 0.01 ? FEWEST : 50;
  for (;;) {
    const places = times(count, () => point(random.int(40, 359), random.int(40, 359)));
    const total = (from: Point): number => sum(places, (place) => manhattan(from, place));
    const box = bounds(places);
    const edges = places.flatMap(({ x, y }) =>
      [box.min, box.max].flatMap((end) => [point(x, end.y), point(end.x, y)]),
    );
    const isInside = min(edges, total) >= LIMIT && min(places, total) < LIMIT;
    if (isInside && new PointSet(places).size === places.length && finiteAreas(places).length > 0)
      return places.map(({ x, y }) => `${x}, ${y}`).join('\n');
  }
}
