import { gcd } from '@adventkit/lib/numbers';
import { bounds, type Point } from '@adventkit/lib/points';

/** How many of the others each asteroid sees. */
export function countVisible(asteroids: Point[]): number[] {
  const { width, height } = bounds(asteroids);
  // In rows of twice the width, the difference of two positions stands for one offset.
  const stride = 2 * width;
  const centre = height * stride;
  const lineOf = new Int32Array(2 * centre);
  for (let y = 1 - height; y < height; y++) {
    for (let x = 1 - width; x < width; x++) {
      lineOf[centre + y * stride + x] = centre + (y * stride + x) / (gcd(x, y) || 1);
    }
  }

  const positions = Int32Array.from(asteroids, ({ x, y }) => y * stride + x);
  const lastSeenBy = new Int32Array(lineOf.length).fill(-1);
  return Array.from(positions, (from, station) => {
    let lines = 0;
    for (let other = 0; other < positions.length; other++) {
      const line = lineOf[centre + positions[other]! - from]!;
      lines += Number(lastSeenBy[line] !== station);
      lastSeenBy[line] = station;
    }
    // The station's offset from itself has counted as a line.
    return lines - 1;
  });
}
