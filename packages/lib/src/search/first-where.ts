import { checkFunction } from '../checks.js';

/**
 * The least integer from `from` and below `to` that passes a test, or `undefined`, by binary search. Once the test
 * passes, it must pass for every larger integer. `to` may be `Infinity`, which stands for every safe integer.
 *
 * @example firstWhere(0, Infinity, (n) => n * n >= 1000) // 32
 */
export function firstWhere(from: number, to: number, test: (value: number) => boolean): number | undefined {
  checkFunction('firstWhere', test, 'a test after its two bounds', 'Write firstWhere(0, Infinity, (n) => …)');
  if (!Number.isSafeInteger(from) || !(Number.isSafeInteger(to) || to === Infinity)) {
    throw new RangeError(`cannot search the integers from ${from} to ${to}`);
  }
  const end = Math.min(to, 2 ** 53);
  let low = from;
  let high = end;
  // Doubling finds an upper bound without testing values far beyond the answer.
  for (let leap = 1; to === Infinity && low < high; leap *= 2) {
    const probe = Math.min(low + (leap - 1), end - 1);
    if (test(probe)) {
      high = probe;
      break;
    }
    low = probe + 1;
  }
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low < end ? low : undefined;
}
