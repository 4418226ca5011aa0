import { scaled, type Random } from '@adventkit/core';

/** Solutions often keep the droplet in an array of a fixed size. */
const WIDEST = 22;

/** A rough, hollow ball that reaches coordinate 0. The air shut inside is more than single cubes. */
export function generate(random: Random, scale: number): string {
  const side = Math.min(scaled(WIDEST, Math.cbrt(scale), 5), WIDEST);
  const middle = (side - 1) / 2;
  const cubes: string[] = [];
  for (let i = 0; i < side ** 3; i++) {
    const place = [i % side, Math.floor(i / side) % side, Math.floor(i / side ** 2)];
    const radius = Math.hypot(...place.map((value) => value - middle));
    const depth = 0.85 * middle - radius;
    // No step crosses a shell one cube thick.
    const isShell = depth >= -0.5 && depth <= 0.5;
    const chance = depth < 0 ? 0.5 + depth / 4 : radius < 0.5 * middle + 0.1 ? 0.1 : 0.9;
    if (isShell || random.chance(chance)) cubes.push(place.join());
  }
  return random.shuffle(cubes).join('\n');
}
