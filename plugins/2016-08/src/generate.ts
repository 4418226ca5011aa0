import { blockLetters, scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { rotate } from './rotate.js';

const WIDTH = 50;
const HEIGHT = 6;
/** The most characters that one letter may take. */
const SHORT = 400;

/** Operations that draw up to ten letters, from the left of the screen. */
export function generate(random: Random, scale: number): string {
  const font = blockLetters(HEIGHT);
  const length = scaled(10, Math.sqrt(Math.min(scale, 1)));
  for (;;) {
    const word = times(length, () => font[random.pick('ABCEFGHJKLOPRSUZ')]!);
    const rows = times(HEIGHT, (y) =>
      word
        .map((letter) => `${letter[y]!}.`)
        .join('')
        .padEnd(WIDTH, '.'),
    );
    const text = operationsFor(random, rows).join('\n');
    if (length > 1 || text.length < SHORT) return text;
  }
}

/**
 * They are found backwards: lit pixels are brought to the corner and wiped. No rotation is by 0 or by a whole turn. As
 * in real inputs, some carry lit pixels over the edge, and some rectangles cover a pixel that is already lit.
 */
function operationsFor(random: Random, rows: string[]): string[] {
  const pixels = Array.from(rows.join(''), (mark): number => (mark === '#' ? 1 : 0));

  const lines: string[] = [];
  const pullLeft = (y: number, by: number): void => {
    if (by <= 0) return;
    rotate(pixels, y * WIDTH, 1, WIDTH, WIDTH - by);
    lines.push(`rotate row y=${y} by ${by}`);
  };
  const pullUp = (x: number, by: number): void => {
    if (by <= 0) return;
    rotate(pixels, x, WIDTH, HEIGHT, HEIGHT - by);
    lines.push(`rotate column x=${x} by ${by}`);
  };
  const isLit = (x: number, y: number): boolean => pixels[y * WIDTH + x] === 1;
  /** Any but the first lit place of a line leaves some behind it, and those wrap around. */
  const startOf = (lit: number[]): number => (random.chance(0.25) ? random.pick(lit) : lit[0]!);

  while (pixels.includes(1)) {
    const y = random.pick(range(HEIGHT).filter((row) => range(WIDTH).some((x) => isLit(x, row))));
    pullLeft(y, startOf(range(WIDTH).filter((x) => isLit(x, y))));
    let [width, height] = [0, 1];
    for (; width < 9 && range(HEIGHT).some((row) => isLit(width, row)); width++)
      pullUp(width, startOf(range(HEIGHT).filter((row) => isLit(width, row))));
    while (range(width).every((x) => isLit(x, height))) height++;
    for (const row of range(height)) pixels.fill(0, row * WIDTH, row * WIDTH + width);
    if (width > 1 && random.chance(0.2)) pixels[0] = 1;
    lines.push(`rect ${width}x${height}`);
  }
  return lines.reverse();
}
