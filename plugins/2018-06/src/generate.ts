import type { Random } from '@adventkit/core';
import { min, sum, times } from '@adventkit/lib/collections';
import { bounds, manhattan, point, PointSet, type Point } from '@adventkit/lib/points';
import { finiteAreas } from './areas.js';

const LIMIT = 10_000;

/** Fifty different coordinates under 360. Some area is finite, and the safe region lies inside their bounding box. */
export function generate(random: Random): string {
  for (;;) {
    const places = times(50, () => point(random.int(40, 359), random.int(40, 359)));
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
