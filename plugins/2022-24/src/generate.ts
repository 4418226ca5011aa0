import { Input, scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { Valley } from './valley.js';

/**
 * A wide valley, thick with blizzards, with doors at the top left and bottom right. No blizzard goes up or down a
 * door's column, and the valley can be crossed both ways.
 */
export function generate(random: Random, scale: number): string {
  const [realWidth, realHeight] = random.pick([
    [120, 25],
    [100, 35],
  ] as const);
  const [width, height] = [scaled(realWidth, Math.sqrt(scale), 6), scaled(realHeight, Math.sqrt(scale), 4)];
  const tile = (x: number): string =>
    random.chance(0.1) ? '.' : random.pick(x === 0 || x === width - 1 ? '<>' : '<>^v');
  const wall = '#'.repeat(width);
  for (;;) {
    const text = [`#.${wall}`, ...times(height, () => `#${times(width, tile).join('')}#`), `${wall}.#`].join(
      '\n',
    );
    const valley = new Valley(Input.from(text));
    if (valley.arrival(0, 'down') && valley.arrival(0, 'up')) return text;
  }
}
