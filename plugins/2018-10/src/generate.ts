import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { boundsAt, type Star } from './stars.js';

/** The letters that real messages have, each as ten rows of six bits, with two hexadecimal digits for a row. */
const GLYPHS = [
  '0c122121213f21212121',
  '3e2121213e212121213e',
  '1e21202020202020211e',
  '3f2020203e202020203f',
  '3f2020203e2020202020',
  '1e21202020272121231d',
  '212121213f2121212121',
  '0702020202020222221c',
  '21222428303028242221',
  '2020202020202020203f',
  '21313129292525232321',
  '3e2121213e2020202020',
  '3e2121213e2422222121',
  '212112120c0c12122121',
  '3f01010204081020203f',
];
const PITCH = 8;
const SPEEDS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];

/**
 * Up to eight letters, in padded columns. Some stars land on one place, and the sky is both narrowest and lowest at
 * the second of the message alone.
 */
export function generate(random: Random, scale: number): string {
  const glyphs = times(Math.min(scaled(8, Math.sqrt(scale)), 8), () => random.pick(GLYPHS));
  const seconds = scaled(random.int(10_000, 10_999), Math.min(scale, 1), 3);
  const [left, top] = [random.int(100, 200), random.int(100, 200)];
  const starAt = (x: number, y: number): Star => {
    const [dx, dy] = [random.pick(SPEEDS), random.pick(SPEEDS)];
    return [left + x - seconds * dx, top + y - seconds * dy, dx, dy];
  };
  const copies = (): number => 1 + Math.floor((random.int(0, 99) / 100) * (1.05 + 1.4 * scale));
  for (;;) {
    const stars = glyphs.flatMap((glyph, letter) =>
      range(60).flatMap((cell) => {
        const [x, y] = [cell % 6, Math.floor(cell / 6)];
        const isLit = parseInt(glyph.slice(2 * y, 2 * y + 2), 16) & (32 >> x);
        return isLit ? times(copies(), () => starAt(PITCH * letter + x, y)) : [];
      }),
    );
    const least = boundsAt(stars, seconds);
    const beside = [seconds - 1, seconds + 1].map((time) => boundsAt(stars, time));
    if (beside.every(({ width, height }) => width > least.width && height > least.height))
      return random.shuffle(stars).map(lineOf).join('\n');
  }
}

function lineOf(star: Star): string {
  const [x, y, dx, dy] = star.map((value, i) => String(value).padStart(i < 2 ? 6 : 2));
  return `position=<${x}, ${y}> velocity=<${dx}, ${dy}>`;
}
