import { scaled, type Random } from '@adventkit/core';
import { count, range } from '@adventkit/lib/collections';

const WIDTH = 12;

/**
 * Different numbers of twelve bits, so at most 3,000. No column is tied or all alike, and each step toward a rating
 * has both bits to choose from, so the last is a tie.
 */
export function generate(random: Random, scale: number): string {
  const length = Math.min(scaled(1000, scale, 7), 3000);
  const all = range(2 ** WIDTH);
  for (;;) {
    const numbers = random.sample(all, length).map((value) => value.toString(2).padStart(WIDTH, '0'));
    const isClear = range(WIDTH).every(
      (column) => count(numbers, (bits) => bits[column] === '1') % (length / 2) !== 0,
    );
    if (isClear && alwaysSplits(numbers, true) && alwaysSplits(numbers, false)) return numbers.join('\n');
  }
}

/** Each step toward a rating still has both bits to choose from. */
export function allowsCut(text: string): boolean {
  const numbers = text.split('\n');
  return alwaysSplits(numbers, true) && alwaysSplits(numbers, false);
}

function alwaysSplits(numbers: string[], keepsCommoner: boolean, column: number = 0): boolean {
  if (numbers.length === 1) return true;
  const ones = numbers.filter((bits) => bits[column] === '1');
  const zeros = numbers.filter((bits) => bits[column] === '0');
  if (ones.length === 0 || zeros.length === 0) return false;
  const isOneCommoner = ones.length >= zeros.length;
  return alwaysSplits(isOneCommoner === keepsCommoner ? ones : zeros, keepsCommoner, column + 1);
}
