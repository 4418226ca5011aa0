import { scaled, type Random } from '@adventkit/core';
import { max, times } from '@adventkit/lib/collections';

/**
 * Bricks in any order, lower end first, over at most 10 by 10 squares, and none overlapping. Some stand upright, and
 * some are one cube. A small input is narrow, so that bricks still share their supports.
 */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(10, scale ** 0.3, 3), 10);
  const tops = new Int32Array(side * side);
  const brick = (): string => {
    const axis = random.pick([0, 0, 0, 1, 1, 1, 2]);
    const extra = random.chance(0.05) ? 0 : Math.min(random.pick([1, 2, 2, 2, 3, 4]), side - 1);
    const [dx, dy, dz] = times(3, (own) => (own === axis ? extra : 0)) as [number, number, number];
    const [x, y] = [random.int(0, side - 1 - dx), random.int(0, side - 1 - dy)];
    const squares = times(dx + dy + 1, (i) => y * side + x + i * (dx > 0 ? 1 : side));
    const z = max(squares, (square) => tops[square]!) + random.int(1, 3);
    for (const square of squares) tops[square] = z + dz;
    return `${x},${y},${z}~${x + dx},${y + dy},${z + dz}`;
  };
  return random.shuffle(times(scaled(1400, scale, 7), brick)).join('\n');
}
