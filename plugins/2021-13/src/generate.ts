import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/** The letters that real codes have, each as six rows of four bits. */
const GLYPHS = [
  '699f99',
  'e9e99e',
  '698896',
  'f8e88f',
  'f8e888',
  '698b97',
  '99f999',
  '311196',
  '9acaa9',
  '88888f',
  'e99e88',
  'e99ea9',
  '999996',
  'f1248f',
];
const PITCH = 5;
const HEIGHT = 6;

/**
 * Up to eight letters, unfolded. Each fold halves the sheet, the first is along x, and no dot lies on one. Some dots
 * meet in the first fold, and the sheet's last rows and columns may be empty.
 */
export function generate(random: Random, scale: number): string {
  const glyphs = times(Math.min(scaled(8, Math.sqrt(scale), 2), 8), () => random.pick(GLYPHS));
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
        if (parseInt(glyph[y]!, 16) & (8 >> x)) times(scaled(8, scale), () => addCopy(PITCH * letter + x, y));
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
