import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * Markers nested up to five deep, each within the one round it. Their numbers have one digit or more, and data
 * starts or ends with a marker's data, as in real inputs.
 */
export function generate(random: Random, scale: number): string {
  const deepest = Math.min(scaled(5, scale ** 0.2, 2), 5);
  const section = (depth: number): string => {
    const data =
      depth === 1
        ? random.text(random.int(1, 12), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
        : times(random.int(1, deepest), () => section(random.int(Math.max(depth - 2, 1), depth - 1))).join(
            '',
          );
    return `(${data.length}x${random.int(1, 15)})${data}`;
  };
  return times(scaled(65, scale, 2), (place) => section(place === 0 ? deepest : random.int(1, deepest))).join(
    '',
  );
}
