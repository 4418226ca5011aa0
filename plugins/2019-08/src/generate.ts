import { blockLetters, scaled, type Random } from '@adventkit/core';
import { times, transpose } from '@adventkit/lib/collections';

/** Letters of real images, all four pixels wide. */
const LETTERS = 'ABCEFHJLUZ';

/** Five letters, with other colours hidden behind them. No pixel stays transparent, and one layer has the fewest 0s. */
export function generate(random: Random, scale: number): string {
  const font = blockLetters(6);
  const word = times(5, () => font[random.pick(LETTERS)]!);
  const picture = times(6, (row) => word.map((letter) => `${letter[row]!}.`).join('')).join('');
  const depth = scaled(100, scale, 2);
  const cleanest = random.int(0, depth - 1);
  const zeros = random.int(2, 5);
  const stacks = Array.from(picture, (mark, pixel) => {
    // The last column is always dark, so it can give each layer six 0s, and the cleanest its only ones.
    if (pixel % 25 === 24)
      return times(depth, (layer) => (layer === cleanest && pixel > 25 * zeros ? '2' : '0'));
    let shown = random.int(0, depth - 1);
    if (shown === cleanest && mark === '.') shown = (shown + 1) % depth;
    return times(depth, (layer) => {
      if (layer === shown) return mark === '#' ? '1' : '0';
      return layer < shown ? '2' : random.pick(layer === cleanest ? '122' : '0122');
    });
  });
  return transpose(stacks).flat().join('');
}
