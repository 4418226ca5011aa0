import type { Random } from '@adventkit/core';

/** The nine cups in any order. Solvers count on nine, so it has one size. */
export function generate(random: Random): string {
  return random.shuffle('123456789').join('');
}
