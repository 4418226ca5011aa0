import { working } from '@adventkit/core';
import { Counter, sum, windows } from '@adventkit/lib';
import Day from './index.js';
import { nextSecret, STEPS } from './secret.js';

/** A buyer's first secret number, and the 2000 that follow. */
export function secretsOf(first: number): number[] {
  const secrets = [first];
  while (secrets.length <= STEPS) secrets.push(nextSecret(secrets.at(-1)!));
  return secrets;
}

/** The price at the first time that each run of four changes comes. */
function offersOf(first: number): Map<string, number> {
  const offers = new Map<string, number>();
  for (const [a, b, c, d, e] of windows(
    secretsOf(first).map((secret) => secret % 10),
    5,
  )) {
    const changes = [b - a, c - b, d - c, e - d].join();
    if (!offers.has(changes)) offers.set(changes, e);
  }
  return offers;
}

export default working(Day, {
  part1: (buyers, show) =>
    sum(buyers, (first) => {
      const secrets = secretsOf(first);
      show.row({ buyer: first, 'first new secrets': secrets.slice(1, 4), '2000th': secrets[STEPS] });
      return secrets[STEPS]!;
    }),
  part2(buyers, show) {
    show.limit(buyers.length, 500, 'buyers');
    const offers = buyers.map(offersOf);
    const bananas = new Counter<string>();
    for (const offer of offers) for (const [changes, price] of offer) bananas.add(changes, price);
    const [best, most] = bananas.mostCommon(1)[0]!;
    show.table(
      bananas.mostCommon(3).map(([changes, total]) => ({ 'best changes': changes, bananas: total })),
    );
    show.table(
      buyers.map((buyer, index) => ({ buyer, [`pays after ${best}`]: offers[index]!.get(best) ?? 'never' })),
    );
    return most;
  },
});
