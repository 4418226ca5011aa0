import { scaled, type Random } from '@adventkit/core';
import { maxBy, times } from '@adventkit/lib/collections';
import { manhattan3, move3, point3, type Point3 } from '@adventkit/lib/points';

/** Ranges that just reach a point from these four sides share no other point. */
const SIDES = [point3(1, 1, 1), point3(1, -1, -1), point3(-1, 1, -1), point3(-1, -1, 1)];

/**
 * As in real inputs, nearly all the bots reach one point, many of them only just, and a few lie far off. One bot is
 * the strongest, and another is on the very edge of its range.
 */
export function generate(random: Random, scale: number): string {
  const unit = scaled(10_000_000, Math.min(scale, 1) ** 2.5, 3);
  const target = point3(random.int(unit, 6 * unit), random.int(unit, 6 * unit), random.int(unit, 6 * unit));
  const towards = ({ x, y, z }: Point3, least: number, most: number): Point3 =>
    move3(
      target,
      point3(x * random.int(least, most), y * random.int(least, most), z * random.int(least, most)),
    );
  const anySide = (): Point3 => point3(random.pick([-1, 1]), random.pick([-1, 1]), random.pick([-1, 1]));

  const bots = times(scaled(975, scale, 5), (i) => {
    const at = towards(SIDES[i] ?? anySide(), unit, 3 * unit);
    const slack = i < SIDES.length ? 0 : random.int(0, random.pick([2, unit >> 10, unit]));
    return { at, radius: manhattan3(at, target) + slack };
  });
  const strongest = maxBy(bots, ({ radius }) => radius);
  const edge = move3(strongest.at, point3(0, 0, -++strongest.radius));
  const strays = times(scaled(24, scale), () => ({
    at: towards(anySide(), 6 * unit, 12 * unit),
    radius: random.int(unit, 3 * unit),
  }));
  return random
    .shuffle([...bots, ...strays, { at: edge, radius: 1 }])
    .map(({ at: { x, y, z }, radius }) => `pos=<${x},${y},${z}>, r=${radius}`)
    .join('\n');
}
