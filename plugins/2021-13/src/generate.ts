import { blockLetters, scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/** The letters that real codes have, all four dots wide. */
const LETTERS = 'ABCEFGHJKLPRUZ';
const PITCH = 5;
const HEIGHT = 6;

/**
 * Up to eight letters, unfolded. Each fold halves the sheet, the first is along x, and no dot lies on one. Some dots
 * meet in the first fold and some in later ones, and the sheet's last rows and columns may be empty.
 */
export function generate(random: Random, scale: number): string {
  const font = blockLetters(HEIGHT);
  const glyphs = times(Math.min(scaled(8, Math.sqrt(scale), 2), 8), () => font[random.pick(LETTERS)]!);
  const across = creases(PITCH * glyphs.length, scaled(5, Math.min(scale, 1) ** 0.25));
  const down = creases(HEIGHT, scaled(7, Math.min(scale, 1) ** 0.25));
  const unfold = (at: number, lines: number[]): number =>
    lines.reduce((now, line) => (random.chance(0.5) ? 2 * line - now : now), at);

  const dots = new Set<string>();
  const addCopy = (x: number, y: number): void => {
    const [column, row] = [unfold(x, across), unfold(y, down)];
    dots.add(`${column},${row}`);
    if (dots.size === 1 || random.chance(0.2)) dots.add(`${2 * across.at(-1)! - column},${row}`);
  };
  glyphs.forEach((glyph, letter) => {
    for (const y of range(HEIGHT)) {
      for (const x of range(PITCH - 1)) {
        if (glyph[y]![x] !== '#') continue;
        const copies = scaled(8, scale) + Number(random.chance(0.15));
        times(copies, () => addCopy(PITCH * letter + x, y));
      }
    }
  });
  const folds = down.flatMap((_, i) => [
    ...(i < across.length ? [`fold along x=${across.at(-1 - i)}`] : []),
    `fold along y=${down.at(-1 - i)}`,
  ]);
  return [...random.shuffle(dots), '', ...folds].join('\n');
}

/** The lines of so many folds, from the last to the first. */
function creases(size: number, folds: number): number[] {
  return times(folds, (i) => (size + 1) * 2 ** i - 1);
}
