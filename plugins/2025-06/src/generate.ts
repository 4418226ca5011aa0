import { scaled, type Random } from '@adventkit/core';
import { sortBy, times, transpose } from '@adventkit/lib/collections';

/**
 * Problems of four numbers with no 0, aligned either way, over a sign at the left. Their lengths rise or fall, so no
 * column has a gap, and every line is padded to one length. As in real inputs, only sums have four columns.
 */
export function generate(random: Random, scale: number): string {
  const problems = times(scaled(1000, scale, 3), () => {
    const sign = random.pick('+*');
    const longest = random.int(2, sign === '+' ? 4 : 3);
    const lengths = sortBy([longest, ...times(3, () => random.int(1, longest))]);
    if (random.chance(0.5)) lengths.reverse();
    const isLeft = random.chance(0.5);
    const numbers = lengths.map((length) => random.text(length, '123456789'));
    return [
      ...numbers.map((text) => (isLeft ? text.padEnd(longest) : text.padStart(longest))),
      sign.padEnd(longest),
    ];
  });
  return transpose(problems)
    .map((row) => row.join(' '))
    .join('\n');
}
