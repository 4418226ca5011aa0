import type { Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { mod } from '@adventkit/lib/numbers';

interface Robot {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

const [WIDTH, HEIGHT] = [101, 103];
const [FRAME_WIDTH, FRAME_HEIGHT] = [31, 33];
const ROBOTS = 500;
/** How far each row of the tree reaches from its middle. */
const REACHES = [...[0, 2, 4, 6].flatMap((top) => range(top, top + 5)), 1, 1, 1];

/**
 * 500 robots at every scale, most of which draw a framed tree. The usual tests all find it: that second is the first
 * with no two robots on a tile, and it has the least spread and, as the tree is in one quadrant, the least safety.
 */
export function generate(random: Random): string {
  const speed = (): number => random.pick([1, -1]) * random.int(1, 99);
  for (;;) {
    const tiles = new Set(
      picture(random.pick([0, 51]) + random.int(2, 17), random.pick([0, 52]) + random.int(2, 16)),
    );
    while (tiles.size < ROBOTS) tiles.add(random.int(0, WIDTH * HEIGHT - 1));

    const second = random.int(1000, 10_000);
    const robots = random.shuffle(tiles).map((tile) => {
      const [dx, dy] = [speed(), speed()];
      return {
        x: mod(tile - dx * second, WIDTH),
        y: mod(Math.floor(tile / WIDTH) - dy * second, HEIGHT),
        dx,
        dy,
      };
    });
    if (firstApart(robots) === second)
      return robots.map(({ x, y, dx, dy }) => `p=${x},${y} v=${dx},${dy}`).join('\n');
  }
}

function picture(left: number, top: number): number[] {
  return range(FRAME_HEIGHT).flatMap((y) =>
    range(FRAME_WIDTH)
      .filter(
        (x) =>
          x % (FRAME_WIDTH - 1) === 0 ||
          y % (FRAME_HEIGHT - 1) === 0 ||
          Math.abs(x - 15) <= (REACHES[y - 5] ?? -1),
      )
      .map((x) => (top + y) * WIDTH + left + x),
  );
}

function firstApart(robots: Robot[]): number | undefined {
  const takenAt = new Int32Array(WIDTH * HEIGHT).fill(-1);
  return range(WIDTH * HEIGHT).find((second) =>
    robots.every(({ x, y, dx, dy }) => {
      const tile = ((y + (dy + HEIGHT) * second) % HEIGHT) * WIDTH + ((x + (dx + WIDTH) * second) % WIDTH);
      const isFree = takenAt[tile] !== second;
      takenAt[tile] = second;
      return isFree;
    }),
  );
}
