import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Different points round the origin, dense enough that a later one often joins two constellations. */
export function generate(random: Random, scale: number): string {
  const reach = scaled(8, scale ** 0.25, 2);
  const points = new Set<string>();
  while (points.size < scaled(1300, scale, 12)) points.add(times(4, () => random.int(-reach, reach)).join());
  return [...points].join('\n');
}
