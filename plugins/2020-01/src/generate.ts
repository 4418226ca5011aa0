import { scaled, type Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';

const YEAR = 2020;

/**
 * Different entries, nearly all over 1010, with one pair and one triple that sum to 2020, even for a solver that may
 * take an entry twice. Only so many entries can keep that promise, so the size stops at about 800.
 */
export function generate(random: Random, scale: number): string {
  for (;;) {
    const [low, first, second] = [random.int(20, 1000), random.int(100, 700), random.int(400, 900)];
    const entries = [low, YEAR - low, first, second, YEAR - first - second];
    const completes = (entry: number, others: number[]): number =>
      others.filter((other) => other + entry === YEAR || others.includes(YEAR - entry - other)).length;
    if (entries.map((entry) => completes(entry, entries)).join() !== '1,1,2,2,2') continue;

    const extras = [
      ...random.sample(range(1, 1010), Math.min(3, scaled(3, scale, 0))),
      ...random.shuffle(range(1011, 2011)),
    ];
    for (const entry of extras) {
      if (entries.length >= scaled(200, scale, 7)) break;
      const others = [entry, ...entries.filter((other) => other + entry <= YEAR)];
      if (!entries.includes(entry) && completes(entry, others) === 0) entries.push(entry);
    }
    return random.shuffle(entries).join('\n');
  }
}
