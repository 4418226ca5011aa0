import { scaled, type Random } from '@adventkit/core';

const STRIPES = 'wubrg';
/** Towel lengths, about as often as a real input has them. */
const LENGTHS = [1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8];

/**
 * No towel comes twice, and some designs are impossible. A larger input has more designs. A smaller one has fewer towels
 * and shorter designs too, and builds towels from others, so that there are still several ways, and false starts. A
 * few small ones have a design with more ways than 32 bits can count, as real ones do.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1);
  const isSmall = size < 0.1;

  // As in a real input, no towel ends with a certain pair of stripes, so that some designs are impossible.
  const deadEnd = random.text(2, STRIPES);
  const towels: string[] = [];
  while (towels.length < scaled(447, size, 7)) {
    let towel = random.text(random.pick(LENGTHS), STRIPES);
    if (isSmall && towels.length >= 3 && random.chance(0.8)) {
      towel = (random.pick(towels) + random.pick(towels)).slice(0, random.pick([-1, 8, 8])).slice(0, 8);
    }
    if (!towel.endsWith(deadEnd) && !deadEnd.endsWith(towel) && !towels.includes(towel)) towels.push(towel);
  }

  const design = (_: unknown, index: number): string => {
    const length = Math.round(random.int(40, 54) * Math.max(Math.sqrt(size), 0.2));
    let text = '';
    while (text.length < length) text += random.pick(towels);
    return index === 0 || random.chance(0.2) ? text.slice(0, -2) + deadEnd : text;
  };
  const designs = Array.from({ length: scaled(400, scale, 4) }, design);
  if (isSmall && random.chance(0.15)) {
    const stripe = random.pick([...STRIPES].filter((each) => !deadEnd.endsWith(each)));
    towels.push(...[1, 2, 3].map((length) => stripe.repeat(length)).filter((run) => !towels.includes(run)));
    designs.push(stripe.repeat(random.int(40, 54)));
  }
  return `${random.shuffle(towels).join(', ')}\n\n${random.shuffle(designs).join('\n')}`;
}
