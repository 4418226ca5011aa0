import type { Random } from '@adventkit/core';

const STRIPES = 'wubrg';
/** Towel lengths, about as often as a real input has them. */
const LENGTHS = [1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8];

/** A larger input has more designs. A smaller one has fewer towels and shorter designs too, to be easy to read. */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1);
  const stripes = (length: number): string => Array.from({ length }, () => random.pick(STRIPES)).join('');

  // As in a real input, no towel ends with a certain pair of stripes, so that some designs are impossible.
  const deadEnd = stripes(2);
  const towels = new Set<string>();
  while (towels.size < Math.max(5, Math.round(447 * size))) {
    const towel = stripes(random.pick(LENGTHS));
    if (!towel.endsWith(deadEnd) && !deadEnd.endsWith(towel)) towels.add(towel);
  }

  const list = [...towels];
  const design = (): string => {
    const length = Math.round(random.int(40, 54) * Math.max(Math.sqrt(size), 0.15));
    let text = '';
    while (text.length < length) text += random.pick(list);
    return random.chance(0.2) ? text.slice(0, -2) + deadEnd : text;
  };
  const designs = Array.from({ length: Math.max(1, Math.round(400 * scale)) }, design);
  return `${list.join(', ')}\n\n${designs.join('\n')}`;
}
