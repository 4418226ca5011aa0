import { scaled, type Random } from '@adventkit/core';
import { max, times } from '@adventkit/lib/collections';

/** Python's and JavaScript's short keywords, which would break a solver that evaluates the lines, and the puzzle's own. */
const RESERVED = 'as do if in is or and def del for let new not try var inc dec max'.split(' ');

/**
 * Bounds are at or next to the register's value, so every comparison's edge matters. Amounts have either sign. Some
 * register ends above 0, so it makes no difference whether those that never change are counted.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(26, Math.sqrt(scale), 3);
  const names = times(3, (i) =>
    random.names(Math.min(Math.ceil(count / 3), 20), i + 1, undefined, RESERVED),
  ).flat();
  const reach = scaled(1000, Math.sqrt(scale), 9);
  for (;;) {
    const values = new Map(names.map((name) => [name, 0]));
    const lines = times(scaled(1000, scale, 8), () => {
      const [name, tested] = [random.pick(names), random.pick(names)];
      const [amount, sign, gap] = [random.int(-reach, reach), random.pick([1, -1]), random.int(-1, 1)];
      const tests = {
        '<': gap > 0,
        '<=': gap >= 0,
        '>': gap < 0,
        '>=': gap <= 0,
        '==': gap === 0,
        '!=': gap !== 0,
      };
      const [test, passes] = random.pick(Object.entries(tests));
      const line = `${name} ${sign > 0 ? 'inc' : 'dec'} ${amount} if ${tested} ${test} ${values.get(tested)! + gap}`;
      if (passes) values.set(name, values.get(name)! + sign * amount);
      return line;
    });
    if (max(values.values()) > 0) return lines.join('\n');
  }
}
