import { gcd } from '@adventkit/lib/numbers';
import { bounds, type Point } from '@adventkit/lib/points';

/**
 * How many of the others each asteroid sees. They must be in reading order. Sight goes both ways, so each asteroid looks
 * only at the later ones, of which the first on a line is the nearest.
 */
export function countVisible(asteroids: Point[]): number[] {
  const { width, height } = bounds(asteroids);
  // In rows of twice the width, the difference of two positions stands for one offset.
  const stride = 2 * width;
  const lineOf = new Int32Array(height * stride);
  for (let y = 0; y < height; y++) {
    for (let x = y === 0 ? 1 : 1 - width; x < width; x++)
      lineOf[y * stride + x] = (y * stride + x) / gcd(x, y);
  }
  const positions = asteroids.map(({ x, y }) => y * stride + x);
  const lastSeenBy = new Int32Array(lineOf.length).fill(-1);
  const visible = new Int32Array(asteroids.length);
  positions.forEach((from, station) => {
    let lines = 0;
    for (let other = station + 1; other < positions.length; other++) {
      const line = lineOf[positions[other]! - from]!;
      const isSeen = Number(lastSeenBy[line] !== station);
      lastSeenBy[line] = station;
      visible[other]! += isSeen;
      lines += isSeen;
    }
    visible[station]! += lines;
  });
  return [...visible];
}
