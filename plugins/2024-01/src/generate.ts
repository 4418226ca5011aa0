import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Ids of five digits. The left ones all differ, and a few of them come up again and again on the right. */
export function generate(random: Random, scale: number): string {
  const length = scaled(1000, scale, 5);
  const id = (): number => random.int(10_000, 99_999);
  const unique = new Set<number>();
  while (unique.size < Math.min(length, 50_000)) unique.add(id());

  const left = [...unique];
  const favourites = left.slice(0, Math.ceil(left.length / 25));
  const right = times(left.length, (i) => (i < 0.4 * left.length ? random.pick(favourites) : id()));
  return random
    .shuffle(right)
    .map((partner, i) => `${left[i]}   ${partner}`)
    .join('\n');
}
