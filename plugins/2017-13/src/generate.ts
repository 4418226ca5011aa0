import { scaled, type Random } from '@adventkit/core';

/** Ranges whose periods are twice a prime, which rule out the most delays together. */
const MAIN_RANGES = [3, 4, 6, 8, 12, 14, 18, 20];
const OTHER_RANGES = [5, 9, 10, 17];

/**
 * Layers in order, with gaps and no range of 1. A delay of a few million at most is safe, and each scanner rules out a
 * new remainder while it can. Layer 0 catches a packet at no cost, and some other layer catches it at a cost.
 */
export function generate(random: Random, scale: number): string {
  for (;;) {
    const delay = 4 * random.int(500_000, 1_000_000) + 2;
    const layers: [depth: number, range: number][] = [
      [0, 3],
      [1, 2],
    ];
    const remainderOf = (depth: number, range: number): string => `${depth % (2 * range - 2)} ${range}`;
    const ruledOut = new Set([remainderOf(0, 3)]);
    for (let depth = 2; layers.length < scaled(43, scale, 6); depth += random.chance(0.1) ? 4 : 2) {
      const ranges = random.chance(0.15) ? random.shuffle(OTHER_RANGES) : MAIN_RANGES;
      const harmless = ranges.filter((range) => (delay + depth) % (2 * range - 2) !== 0);
      if (harmless.length === 0) continue;
      const range =
        harmless.find((range) => !ruledOut.has(remainderOf(depth, range))) ?? random.pick(harmless);
      ruledOut.add(remainderOf(depth, range));
      layers.push([depth, range]);
    }
    if (layers.some(([depth, range]) => depth > 0 && depth % (2 * range - 2) === 0)) {
      return layers.map((layer) => layer.join(': ')).join('\n');
    }
  }
}
