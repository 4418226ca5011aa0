import { scaled, type Random } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';

/**
 * Histories of one length, whose differences all come to 0. Many values are negative, and some histories have a row
 * of differences that sums to 0, or ends in 0, without being all 0.
 */
export function generate(random: Random, scale: number): string {
  const length = Math.min(scaled(21, Math.sqrt(scale), 6), 21);
  const history = (): number[] => {
    const degree = random.int(1, length - 2);
    let row = Array<number>(length - degree).fill(random.pick([-3, -2, -1, 1, 2, 3, 4, 5]));
    while (row.length < length) {
      const sums = [0];
      for (const difference of row) sums.push(sums.at(-1)! + difference);
      const balanced = -sum(sums) / sums.length;
      const tricky = random.chance(0.6) && Number.isInteger(balanced) ? balanced : -sums.at(-1)!;
      const first = Math.abs(tricky) < 30 && random.chance(0.4) ? tricky : random.int(-9, 20);
      row = sums.map((value) => first + value);
    }
    return row;
  };
  return times(scaled(200, scale, 3), () => history().join(' ')).join('\n');
}
