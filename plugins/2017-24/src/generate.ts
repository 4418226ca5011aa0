import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/**
 * Different components, either way round, some with equal ports and two with a port of 0. They are a tree and a few
 * more. The bridges multiply with each of those, so the size stops at a real one.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.sqrt(Math.min(scale, 1));
  const ports = [0, ...random.sample(range(1, scaled(50, size, 12) + 1), scaled(39, size, 5))];
  const components = new Map<string, string>();
  const connect = (a: number, b: number): void => {
    components.set(`${Math.min(a, b)}/${Math.max(a, b)}`, random.shuffle([a, b]).join('/'));
  };
  ports.forEach((port, i) => {
    if (i > 0) connect(port, i <= 2 ? 0 : ports[random.int(Math.max(1, i - 4), i - 1)]!);
  });
  const others = ports.slice(1);
  for (const port of random.sample(others, scaled(5, size))) connect(port, port);
  for (const [a, b] of times(scaled(13, size, 2), () => random.sample(others, 2))) connect(a!, b!);
  return random.shuffle(components.values()).join('\n');
}
