import type { Random } from '@adventkit/core';
import { range, sum } from '@adventkit/lib/collections';

const NAMES = ['Almond', 'Cocoa', 'Ginger', 'Honey', 'Nutmeg', 'Raisins', 'Toffee'];

/**
 * Always four ingredients, since most solutions have a loop for each. Each is good for one property and bad for one or
 * two others, and some recipe of 500 calories scores above zero.
 */
export function generate(random: Random): string {
  for (;;) {
    const ingredients = random.shuffle(range(4)).map((good) => {
      const bad = random.sample(range(4), 2);
      const properties = range(4).map((at) =>
        at === good ? random.int(2, 5) : bad.includes(at) ? -random.int(1, 3) : 0,
      );
      return [...properties, random.int(1, 9)];
    });
    const amounts = [random.int(15, 32), random.int(15, 32), random.int(15, 32)];
    amounts.push(100 - sum(amounts));
    const totals = range(5).map((at) => sum(ingredients, (own, index) => own[at]! * amounts[index]!));
    if (totals[4] !== 500 || totals.some((total) => total <= 0)) continue;
    const names = random.sample(NAMES, 4);
    return ingredients
      .map(
        ([a, b, c, d, e], at) =>
          `${names[at]}: capacity ${a}, durability ${b}, flavor ${c}, texture ${d}, calories ${e}`,
      )
      .join('\n');
  }
}
