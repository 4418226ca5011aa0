import { working, type Show } from '@adventkit/core';
import { chunks, Counter, max, min, windows } from '@adventkit/lib';
import Day from './index.js';

export const pairsOf = (template: string): string[] => windows(template, 2).map((pair) => pair.join(''));

/** The polymer is too long to write out, so this keeps how often each pair and each element is in it. */
export function spread(
  { template, rules }: { template: string; rules: Map<string, string> },
  steps: number,
  show: Show,
  start = pairsOf(template),
): number {
  const elements = new Counter(template);
  let pairs = new Counter(start);
  for (let step = 1; step <= steps; step++) {
    const next = new Counter<string>();
    for (const [pair, copies] of pairs) {
      const middle = rules.get(pair)!;
      next.add(pair[0]! + middle, copies);
      next.add(middle + pair[1]!, copies);
      elements.add(middle, copies);
    }
    pairs = next;
    const ranked = elements.mostCommon().map((entry) => entry.join(' '));
    show.row({
      'after step': step,
      length: elements.total,
      'most common': ranked[0],
      'least common': ranked.at(-1),
    });
  }
  show.table(elements.mostCommon().map(([element, quantity]) => ({ element, quantity })));
  return max(elements.values()) - min(elements.values());
}

export default working(Day, {
  parse(input) {
    const [template, ...words] = input.text.match(/[A-Z]+/g)!;
    return { template, rules: new Map(chunks(words, 2)) };
  },
  part1: (manual, show) => spread(manual, 10, show),
  part2: (manual, show) => spread(manual, 40, show),
});
