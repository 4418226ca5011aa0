import { blockLetters, scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { boundsAt, type Star } from './stars.js';

const PITCH = 8;
const SPEEDS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];

/**
 * Up to eight letters, in padded columns. Some stars land on one place, and the sky is both narrowest and lowest at
 * the second of the message alone.
 */
export function generate(random: Random, scale: number): string {
  const font = Object.values(blockLetters(10));
  const glyphs = times(Math.min(scaled(8, Math.sqrt(scale)), 8), () => random.pick(font));
  const seconds = scaled(random.int(10_000, 10_999), Math.min(scale, 1), 3);
  const [left, top] = [random.int(100, 200), random.int(100, 200)];
  const starAt = (x: number, y: number): Star => {
    const [dx, dy] = [random.pick(SPEEDS), random.pick(SPEEDS)];
    return [left + x - seconds * dx, top + y - seconds * dy, dx, dy];
  };
  const copies = (): number => 1 + Math.floor((random.int(0, 99) / 100) * (1.05 + 1.4 * scale));
  for (;;) {
    const stars = glyphs.flatMap((glyph, letter) =>
      glyph.flatMap((row, y) =>
        [...row].flatMap((mark, x) =>
          mark === '#' ? times(copies(), () => starAt(PITCH * letter + x, y)) : [],
        ),
      ),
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
