import { mistakes } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Working, { secretsOf } from './explain.js';

/** `pays` gives what a buyer pays after a run of changes, from what the run paid before, or -1, and the price now. */
function mostBananas(
  buyers: number[],
  cut: (secrets: number[]) => number[],
  pays = (before: number, now: number): number => (before < 0 ? now : before),
): number {
  const runs = 19 ** 4;
  const [bananas, paid] = [new Int32Array(runs), new Int8Array(runs)];
  for (const first of buyers) {
    const secrets = cut(secretsOf(first));
    paid.fill(-1);
    for (let at = 1, run = 0; at < secrets.length; at++) {
      const price = secrets[at]! % 10;
      run = (19 * run + 9 + price - (secrets[at - 1]! % 10)) % runs;
      if (at < 4) continue;
      const before = paid[run]!;
      bananas[run]! += (paid[run] = pays(before, price)) - Math.max(before, 0);
    }
  }
  return max(bananas);
}

export default mistakes(Working, [
  {
    name: 'the best price of a run',
    if: 'a buyer pays the best price that ever follows the four changes, and not the first',
    part2: (buyers) => mostBananas(buyers, (secrets) => secrets, Math.max),
  },
  {
    name: 'the last price of a run',
    if: 'a later sight of the four changes replaces the price of the first',
    part2: (buyers) =>
      mostBananas(
        buyers,
        (secrets) => secrets,
        (_, now) => now,
      ),
  },
  {
    name: 'the last change is lost',
    if: 'a buyer has 2000 prices and so only 1999 changes',
    part2: (buyers) => mostBananas(buyers, (secrets) => secrets.slice(0, -1)),
  },
  {
    name: 'the first change is lost',
    if: "the price of a buyer's first secret number is left out, and the first change with it",
    part2: (buyers) => mostBananas(buyers, (secrets) => secrets.slice(1)),
  },
]);
