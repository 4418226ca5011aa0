import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** A shallow tree whose entries are from 1 up. Some name a child twice, and some name a child that is not there. */
export function generate(random: Random, scale: number): string {
  return node(random, scaled(1800, scale, 4)).join(' ');
}

function node(random: Random, size: number): number[] {
  const count = Math.min(size - 1, random.int(2, size > 100 ? 7 : 3));
  const children = times(count, (i) => node(random, Math.floor((size - 1 + i) / count)));
  const entries = times(random.int(2, count === 0 ? 9 : 5), (i) =>
    random.int(1, count === 0 ? 9 : count + Math.min(i, 2)),
  );
  return [count, entries.length, ...children.flat(), ...random.shuffle(entries)];
}
