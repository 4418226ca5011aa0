import { point, type Bounds, type Point } from '@adventkit/lib/points';

export type Star = [x: number, y: number, dx: number, dy: number];

export function skyAt(stars: Star[], seconds: number): Point[] {
  return stars.map((star) => point(star[0] + seconds * star[2], star[1] + seconds * star[3]));
}

/** The bounds of the sky, which is not made. */
export function boundsAt(stars: Star[], seconds: number): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const star of stars) {
    const x = star[0] + seconds * star[2];
    const y = star[1] + seconds * star[3];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return {
    min: point(left, top),
    max: point(right, bottom),
    width: right - left + 1,
    height: bottom - top + 1,
  };
}
