import { scaled, type Random } from '@adventkit/core';

const NUMBERS = Array.from({ length: 99 }, (_, index) => index + 1);

/**
 * As in a real input, a card has 10 and 25 numbers, and the cards come in runs that win only among themselves, which
 * keeps the copies in check. The smallest pile has three cards, so that copies can still win copies.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(200, scale < 1 ? scale ** 0.9 : scale, 3);
  const idWidth = Math.max(3, String(count).length);
  const lines: string[] = [];
  while (lines.length < count) {
    for (let left = Math.min(random.int(11, 24), count - lines.length) - 1; left >= 0; left--) {
      const most = Math.min(left, 10);
      const matches = random.chance(0.4) ? most : random.int(0, most);
      lines.push(`Card ${String(lines.length + 1).padStart(idWidth)}: ${card(random, matches)}`);
    }
  }
  return lines.join('\n');
}

function card(random: Random, matches: number): string {
  const numbers = random.shuffle(NUMBERS);
  const cells = (start: number, length: number): string =>
    random
      .shuffle(numbers.slice(start, start + length))
      .map((number) => String(number).padStart(2))
      .join(' ');
  return `${cells(0, 10)} | ${cells(10 - matches, 25)}`;
}
