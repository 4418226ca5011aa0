import { scaled, type Random } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';

interface Section {
  readonly text: string;
  /** Its length in part 2. */
  readonly length: number;
}

/**
 * Markers nested up to five deep, each within the one round it. Their numbers have one digit or more, and data
 * starts or ends with a marker's data, as in real inputs. From scale 0.1, more markers go round the first section until
 * part 2 passes 32 bits, as a real one does.
 */
export function generate(random: Random, scale: number): string {
  const deepest = Math.min(scaled(5, scale ** 0.2, 2), 5);
  const marked = (parts: Section[], repeats: number): Section => {
    const data = parts.map(({ text }) => text).join('');
    return {
      text: `(${data.length}x${repeats})${data}`,
      length: repeats * sum(parts, ({ length }) => length),
    };
  };
  const letters = (length: number): Section => ({
    text: random.text(length, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
    length,
  });
  const section = (depth: number): Section => {
    const parts =
      depth === 1
        ? [letters(random.int(1, 12))]
        : times(random.int(1, deepest), () => section(random.int(Math.max(depth - 2, 1), depth - 1)));
    return marked(parts, random.int(1, 15));
  };

  let first = section(deepest);
  while (scale >= 0.1 && first.length < 2 ** 32) first = marked([first], random.int(10, 15));
  const rest = times(scaled(65, scale, 2) - 1, () => section(random.int(1, deepest)));
  return [first, ...rest].map(({ text }) => text).join('');
}
