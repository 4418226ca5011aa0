import { scaled, type Random } from '@adventkit/core';
import { maxBy, sum, times } from '@adventkit/lib/collections';

/** Four elves or more. The last, whom no blank line follows, often carries the most. */
export function generate(random: Random, scale: number): string {
  const elves = times(scaled(250, scale, 4), () => {
    const snacks = random.int(1, Math.min(scaled(15, Math.sqrt(scale), 3), 15));
    return times(snacks, () => random.int(1000, Math.floor(70_000 / snacks)));
  });
  const richest = maxBy(elves, (snacks) => sum(snacks));
  if (random.chance(0.4)) elves.push(...elves.splice(elves.indexOf(richest), 1));
  return elves.map((snacks) => snacks.join('\n')).join('\n\n');
}

/** There are still three elves for part 2. */
export function allowsCut(text: string): boolean {
  return text.split('\n\n').length >= 3;
}
