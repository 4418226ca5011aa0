import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('the first and the last changes count, as a plain simulation finds', async () => {
  const text = generate(new Random(1), 0.002);
  const bananas = new Map();
  let total = 0n;
  for (let secret of text.split('\n').map(BigInt)) {
    const prices = [Number(secret % 10n)];
    const seen = new Set();
    for (let step = 1; step <= 2000; step++) {
      secret = (secret ^ (secret * 64n)) % 16777216n;
      secret ^= secret / 32n;
      secret = (secret ^ (secret * 2048n)) % 16777216n;
      prices.push(Number(secret % 10n));
      const key = [3, 2, 1, 0].map((back) => prices[step - back] - prices[step - back - 1]).join();
      if (step >= 4 && !seen.has(key)) bananas.set(key, (bananas.get(key) ?? 0) + prices[step]);
      seen.add(key);
    }
    total += secret;
  }
  expect(Math.max(...bananas.values())).toBe(4 * 9);
  expect(await solve(Day, text)).toEqual({ part1: String(total), part2: '36' });
});
