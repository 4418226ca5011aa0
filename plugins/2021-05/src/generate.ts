import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { ALL_DIRECTIONS } from '@adventkit/lib/points';

/** Lines run in all eight directions and have two points or more. Coordinates stay below 1,000, and are crowded when few. */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(990, scale, 6), 990);
  const directions = random.shuffle(ALL_DIRECTIONS);
  const vents = times(scaled(500, scale, 8), (i) => {
    const step = directions[i % directions.length]!;
    const length = random.int(Math.max(2, side >> 6), side - 1);
    const startFor = (sign: number): number =>
      random.int(sign < 0 ? length : 0, side - 1 - (sign > 0 ? length : 0));
    const [x, y] = [startFor(step.x), startFor(step.y)];
    return `${x},${y} -> ${x + step.x * length},${y + step.y * length}`;
  });
  return random.shuffle(vents).join('\n');
}
