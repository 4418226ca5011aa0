import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/**
 * As in real inputs, the first steps lie within 50 of the origin, and the rest wholly outside that, on a shell.
 * Each kind opens with "on". Few steps are small and crowded, so they overlap, nest and share faces.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1);
  const step = (i: number, sides: number[][]): string =>
    `${i < 2 || random.chance(0.55) ? 'on' : 'off'} ${sides.map((side, axis) => `${'xyz'[axis]}=${side.join('..')}`).join()}`;

  const reach = scaled(50, Math.sqrt(size), 4);
  const corner = times(3, () => random.pick([-1, 0, 1]) * (50 - reach));
  const inner = times(scaled(20, size, 4), (i) =>
    step(
      i,
      corner.map((centre) => {
        const first = centre + random.int(-reach, 0);
        return [first, Math.min(first + random.int(reach >> 1, reach + 3), centre + reach)];
      }),
    ),
  );

  const radius = scaled(80_000, size, 200);
  // More steps than a real input has are smaller, so that they overlap no more.
  const half = Math.round(radius / 5 / Math.sqrt(Math.max(scale, 1)));
  const count = scaled(400, scale, 4);
  const lean = times(3, () => random.pick([-1, 1]) * (count < 100 ? 30_000 / count : 0));
  const outer = times(count, (i) => {
    const heading = lean.map((bias) => bias + random.int(-1000, 1000) + 0.5);
    const centres = heading.map((along) => Math.round((along * radius) / Math.hypot(...heading)));
    return step(
      i,
      centres.map((centre) => [centre - random.int(half >> 2, half), centre + random.int(half >> 2, half)]),
    );
  });
  return [...inner, ...outer].join('\n');
}
