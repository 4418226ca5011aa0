import { scaled, type Random } from '@adventkit/core';
import { range, sortBy, times } from '@adventkit/lib/collections';

/**
 * Programs in order from 0, with each pipe listed at both ends. Each group is a tree with one more pipe, which makes a
 * circle or leads from a program to itself. No program has over six pipes, and no group is too deep for a recursive
 * search.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(2000, scale, 8);
  const pipes = times(count, () => new Set<number>());
  const connect = (a: number, b: number): void => {
    pipes[a]!.add(b);
    pipes[b]!.add(a);
  };
  const waiting = [...random.shuffle(range(1, count)), 0];
  for (
    let size = Math.max(count >> 3, 4);
    waiting.length > 0;
    size = random.int(1, random.int(1, 2 + Math.min(count >> 3, 30)))
  ) {
    const group = random.shuffle(waiting.splice(-size));
    for (let i = 1; i < group.length; i++) {
      let parent = random.int(0, i - 1);
      while (pipes[group[parent]!]!.size >= 5) parent++;
      connect(group[i]!, group[parent]!);
    }
    connect(random.pick(group), random.pick(group));
  }
  return pipes.map((piped, id) => `${id} <-> ${sortBy(piped).join(', ')}`).join('\n');
}
