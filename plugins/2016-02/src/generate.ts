import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Five lines of moves. Short ones still run into the edges, and show where each line starts from. */
export function generate(random: Random, scale: number): string {
  return times(5, () => random.text(random.int(scaled(350, scale, 2), scaled(600, scale, 5)), 'UDLR')).join(
    '\n',
  );
}
