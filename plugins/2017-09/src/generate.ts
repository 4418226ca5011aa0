import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const SCRAPS = [...'aeiou\'"{},<', '!>', '!>', '!!', '!!!>', '!a', '!<'];

/** One outer group. Garbage may be empty, holds braces and `<`, and has runs of `!` of both parities before a `>`. */
export function generate(random: Random, scale: number): string {
  const longest = scaled(24, scale ** 0.25, 4);
  const garbage = (): string => `<${times(random.int(0, longest), () => random.pick(SCRAPS)).join('')}>`;
  const group = (size: number): string => {
    const things = random.chance(size > 1 ? 0.3 : 0.8) ? [garbage()] : [];
    for (let left = size - 1; left > 0;) {
      const share = random.int(1, left > 8 ? Math.ceil(0.7 * left) : left);
      things.push(group(share));
      left -= share;
    }
    return `{${random.shuffle(things).join()}}`;
  };
  return group(scaled(1900, scale, 5));
}
