import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { grow, trimmed } from './pots.js';

/**
 * All 32 rules, under which the plants settle after generation 20 and before 190, and then slide one pot to the right
 * in each. Some grow to the left of pot 0 on the way, though not far.
 */
export function generate(random: Random, scale: number): string {
  const length = Math.min(scaled(100, Math.sqrt(scale), 30), 150);
  for (;;) {
    const pots = `#${random.text(length - 1, '#.')}`;
    // A lone plant seeds the pot to its right, and none that is two away.
    const rules = (random.int(0, 2 ** 32 - 1) & ~(1 | (1 << 0b00001) | (1 << 0b10000))) | (1 << 0b01000);
    const { rows, repeat } = grow(trimmed(pots, 0), rules, 190);
    if (repeat?.shift !== 1 || repeat.from !== rows.length - 1 || repeat.from <= 20) continue;
    if (rows.every(({ first }) => first >= 0) || rows.some(({ first }) => first < -5)) continue;
    const lines = random.shuffle(range(32)).map((around) => {
      const five = around.toString(2).padStart(5, '0').replaceAll('1', '#').replaceAll('0', '.');
      return `${five} => ${(rules >> around) & 1 ? '#' : '.'}`;
    });
    return [`initial state: ${pots}`, '', ...lines].join('\n');
  }
}
