import { bounds, point, type Bounds, type Point } from '@adventkit/lib/points';

export type Star = [x: number, y: number, dx: number, dy: number];

export function skyAt(stars: Star[], seconds: number): Point[] {
  return stars.map((star) => point(star[0] + seconds * star[2], star[1] + seconds * star[3]));
}

export function boundsAt(stars: Star[], seconds: number): Bounds {
  return bounds(skyAt(stars, seconds));
}
