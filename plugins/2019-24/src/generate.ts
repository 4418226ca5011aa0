import type { Random } from '@adventkit/core';
import { Grid } from '@adventkit/lib/grid';

/** Five by five at every scale, with the centre empty, since part 2 puts a level there. */
export function generate(random: Random): string {
  return String(Grid.filled(5, 5, ({ x, y }) => ((x !== 2 || y !== 2) && random.chance(0.5) ? '#' : '.')));
}
