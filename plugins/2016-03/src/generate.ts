import { scaled, type Random } from '@adventkit/core';
import { times, transpose } from '@adventkit/lib/collections';

/** Padded rows, in threes. Some triangles, across and down, are flat, and the sides differ in their number of digits. */
export function generate(random: Random, scale: number): string {
  const longest = scaled(999, Math.min(scale, 1), 30);
  const sides = (): number[] => {
    const [a, b] = [random.int(1, longest), random.int(1, longest)];
    const c = a !== b && random.chance(0.3) ? Math.abs(a - b) : random.int(1, longest);
    return random.shuffle([a, b, c]);
  };
  return times(scaled(545, scale, 2), (block) =>
    block % 2 === 0 ? times(3, sides) : transpose(times(3, sides)),
  )
    .flat()
    .map((row) => row.map((side) => String(side).padStart(5)).join(''))
    .join('\n');
}
