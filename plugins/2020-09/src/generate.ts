import { scaled, type Random } from '@adventkit/core';
import { count, range, sortBy, sum, windows } from '@adventkit/lib/collections';
import { findInvalid, weaknesses } from './cipher.js';

const PREAMBLE = 25;
const LARGEST = 1e14;

/**
 * Positive numbers, of which one is invalid even to a solver that may add a number to itself, and is the sum of one
 * earlier run. It fits 32 bits, as real ones do. The numbers must keep growing, so the size stops near a real input's,
 * to keep them exact.
 */
export function generate(random: Random, scale: number): string {
  const length = scaled(1000, Math.min(scale, 1), 30);
  for (;;) {
    const numbers = random.sample(range(1, 51), PREAMBLE);
    const growTo = (size: number): void => {
      while (numbers.length < size && numbers.at(-1)! < LARGEST) {
        const [a, b] = random.sample(sortBy(new Set(numbers.slice(-PREAMBLE))).slice(0, 6), 2);
        numbers.push(a! + b!);
      }
    };
    growTo(PREAMBLE + Math.ceil((length - PREAMBLE) * 0.6));
    const size = random.int(3, 17);
    const first = Math.max(0, numbers.length - size - random.int(1, 100));
    const invalid = sum(numbers.slice(first, first + size));
    if (invalid >= 2 ** 31 || numbers.includes(invalid / 2) || numbers.includes(invalid)) continue;
    numbers.push(invalid);
    growTo(length);
    if (findInvalid(numbers, PREAMBLE) === invalid && weaknesses(numbers, invalid).length === 1)
      return numbers.join('\n');
  }
}

/** Just one number is invalid. */
export function allowsCut(text: string): boolean {
  const stretches = windows(text.split('\n').map(Number), PREAMBLE + 1);
  return count(stretches, (numbers) => findInvalid(numbers, PREAMBLE) !== undefined) === 1;
}
