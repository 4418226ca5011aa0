import type { Random } from '@adventkit/core';

/** A boss of about real strength, whom the best outfit beats and the cheapest does not. The scale changes nothing. */
export function generate(random: Random): string {
  return `Hit Points: ${random.int(90, 115)}\nDamage: ${random.int(6, 10)}\nArmor: ${random.int(1, 3)}`;
}
