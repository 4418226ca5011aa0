import { working, type Show } from '@adventkit/core';
import { count, max, maxBy, minBy, sequences, sum } from '@adventkit/lib';
import Day from './index.js';
import type { Bot } from './space.js';

const ORIGIN = [0, 0, 0];

/** The distance from a position to the nearest point of a cube. One with a side of 1 is a single point. */
function distanceTo(from: number[], corner: number[], side: number): number {
  return sum(corner, (low, axis) => Math.max(low - from[axis]!, 0, from[axis]! - (low + side - 1)));
}

/**
 * Cuts the most promising cube into eight, again and again. No point in a cube is in range of more bots than the cube
 * is, or nearer than it, so the first single point to be the most promising is the best.
 */
function bestPoint(bots: Bot[], show: Show): number {
  const measure = (
    corner: number[],
    side: number,
  ): { corner: number[]; side: number; bots: number; distance: number } => ({
    corner,
    side,
    bots: count(bots, (bot) => distanceTo(bot, corner, side) <= bot[3]),
    distance: distanceTo(ORIGIN, corner, side),
  });
  const half = 2 ** Math.ceil(Math.log2(max(bots.flat(), Math.abs) + 1));
  const cubes = new Set([measure([-half, -half, -half], 2 * half)]);
  for (;;) {
    show.limit(cubes.size, 5000, 'or more cubes to search');
    const cube = minBy(cubes, ({ bots, distance, side }) => [-bots, distance, side]);
    show.row({
      'cube from': cube.corner,
      side: cube.side,
      'bots that reach it': cube.bots,
      distance: cube.distance,
    });
    if (cube.side === 1) return cube.distance;
    cubes.delete(cube);
    for (const offsets of sequences([0, cube.side / 2], 3))
      cubes.add(
        measure(
          cube.corner.map((low, axis) => low + offsets[axis]!),
          cube.side / 2,
        ),
      );
  }
}

export default working(Day, {
  part1(bots, show) {
    const [x, y, z, radius] = maxBy(bots, (bot) => bot[3]);
    show.note(`The strongest nanobot is at ${x},${y},${z}, with a radius of ${radius}.`);
    return count(bots, (bot) => {
      const distance = distanceTo(bot, [x, y, z], 1);
      show.row({ nanobot: bot.slice(0, 3), distance, 'in range': distance <= radius });
      return distance <= radius;
    });
  },
  part2: bestPoint,
});
