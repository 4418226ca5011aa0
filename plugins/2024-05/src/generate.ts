import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/**
 * Pages of two digits stand in a ring, and each comes before the half that follows it. So the rules have circles,
 * but an update, which is an odd number of pages from one half, has one order. Both parts have an update to count.
 */
export function generate(random: Random, scale: number): string {
  const half = Math.min(scaled(24, Math.sqrt(scale), 3), 44);
  const ring = random.sample(range(11, 100), 2 * half + 1);
  const after = (start: number, steps: number): number => ring[(start + steps) % ring.length]!;
  const rules = ring.flatMap((page, at) => times(half, (step) => `${page}|${after(at, step + 1)}`));

  const updates = times(scaled(200, scale, 4), (i) => {
    const start = random.int(0, ring.length - 1);
    const longest = Math.min(half >> 1, 11);
    const length = 2 * random.int(Math.min(2, longest), longest) + 1;
    const steps = random.sample(range(half + 1), length).sort((a, b) => a - b);
    const pages = steps.map((step) => after(start, step));
    if (i % 2 === 0) return pages.join();
    const shuffled = random.shuffle(pages).join();
    return shuffled === pages.join() ? pages.reverse().join() : shuffled;
  });
  return `${random.shuffle(rules).join('\n')}\n\n${random.shuffle(updates).join('\n')}`;
}

/** Every two pages of an update still have a rule. */
export function allowsCut(text: string): boolean {
  const [top = '', bottom = ''] = text.split('\n\n');
  const rules = new Set(top.split('\n'));
  const hasRule = (a: string, b: string): boolean =>
    a === b || rules.has(`${a}|${b}`) || rules.has(`${b}|${a}`);
  const updates = bottom.split('\n').map((line) => line.split(','));
  return updates.every((pages) => pages.every((a) => pages.every((b) => hasRule(a, b))));
}
