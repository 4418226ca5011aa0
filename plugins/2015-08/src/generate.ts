import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** Rich in escapes that touch, that end a string, and that only look like hexadecimal ones, as in `\\x27`. */
export function generate(random: Random, scale: number): string {
  const piece = (): string => {
    const hex = `x${random.text(2, '0123456789abcdef')}`;
    return random.chance(0.5)
      ? random.text(random.int(1, 6))
      : random.pick(['\\\\', '\\"', `\\${hex}`, `\\\\${hex}`]);
  };
  const line = (): string => `"${times(random.int(0, scale < 0.1 ? 5 : 12), piece).join('')}"`;
  return times(scaled(300, scale, 4), line).join('\n');
}
