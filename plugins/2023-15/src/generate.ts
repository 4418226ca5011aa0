import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { hash } from './hash.js';

/** Labels of two to six letters, which share boxes even when few. Lenses are replaced, removed and put back. */
export function generate(random: Random, scale: number): string {
  const boxes = Math.min(scaled(256, scale), 256);
  const firstBox = random.int(0, 256 - boxes);
  const labels = new Set<string>();
  while (labels.size < scaled(500, scale, 3)) {
    const label = random.text(random.pick([2, 2, 3, 3, 4, 5, 6]), 'bcdfghjklmnpqrstvxz');
    if (hash(label) >= firstBox && hash(label) < firstBox + boxes) labels.add(label);
  }
  const pool = [...labels];
  const count = scaled(4000, scale, 4);
  const action = (index: number): string =>
    index < count - 1 && random.chance(0.35) ? '-' : `=${random.int(1, 9)}`;
  return times(count, (index) => random.pick(pool) + action(index)).join();
}
