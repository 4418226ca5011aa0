import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * A ragged disc with a deep slot cut in from the left, like a real input. No two edges touch, and the largest
 * rectangle that no edge cuts is inside the loop, so a solver that looks only for cuts is right.
 */
export function generate(random: Random, scale: number): string {
  const half = scaled(61, scale, 2);
  const unit = scaled(340, Math.min(scale, 1), 4);
  const heights = times(2 * half + 1, (band) => (band === half ? unit - 2 : unit + random.int(0, unit >> 2)));
  const ys = [random.int(1, unit)];
  for (const height of heights) ys.push(ys.at(-1)! + height);
  const radius = (ys.at(-1)! - ys[0]!) / 2;
  const centre = Math.ceil(radius) + unit;

  const side = (way: number): number[] => {
    let before = 0;
    return heights.map((height, band) => {
      const offset = ys[band]! + height / 2 - ys[0]! - radius;
      const reach = Math.round(Math.sqrt(radius ** 2 - offset ** 2)) - random.int(0, unit >> 1);
      before = reach === before ? reach + 1 : reach;
      return centre + way * before;
    });
  };
  const [lefts, rights] = [side(-1), side(1)];
  lefts[half] = Math.min(...rights.slice(half - 1, half + 2)) - random.int(1, unit);

  // Doubling leaves a tile between any two edges.
  const cornersOf = (xs: number[]): string[] =>
    xs.flatMap((x, band) => [`${2 * x},${2 * ys[band]!}`, `${2 * x},${2 * ys[band + 1]!}`]);
  const loop = [...cornersOf(rights), ...cornersOf(lefts).reverse()];
  return [...loop.slice(2 * half + 2), ...loop.slice(0, 2 * half + 2)].join('\n');
}
