import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Digits from 2 to 9, in brackets up to two deep that may open or close together. No line passes 2^53. */
export function generate(random: Random, scale: number): string {
  const mostTerms = Math.min(6, scaled(12, Math.sqrt(scale), 3));
  const expression = (depth: number): string =>
    times(random.int(2, mostTerms), () =>
      depth < 2 && random.chance(0.3) ? `(${expression(depth + 1)})` : String(random.int(2, 9)),
    ).reduce((text, term) => `${text} ${random.pick('+*')} ${term}`);
  // No way to add or multiply numbers from 2 up gives more than their product.
  const bound = (line: string): number =>
    line.match(/\d/g)!.reduce((product, digit) => product * Number(digit), 1);
  return times(scaled(375, scale, 3), () => {
    for (;;) {
      const line = expression(0);
      if (bound(line) < 2 ** 53) return line;
    }
  }).join('\n');
}
