import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('agrees with trying every sharing, also where the best group leaves no balance', async () => {
  const random = new Random(1);
  for (let round = 0; round < 60; round++) {
    const weights = Array.from({ length: 9 }, () => random.int(1, 14));
    const total = weights.reduce((a, b) => a + b);
    weights[0]! += (3 - (total % 3)) % 3;
    const share = Math.ceil(total / 3);
    let best = Infinity;
    const place = (at: number, a: number, b: number, c: number, size: number, product: number): void => {
      const weight = weights[at];
      if (a > share || b > share || c > share) return;
      if (weight === undefined) return void (best = Math.min(best, size * 1e9 + product));
      place(at + 1, a + weight, b, c, size + 1, product * weight);
      place(at + 1, a, b + weight, c, size, product);
      place(at + 1, a, b, c + weight, size, product);
    };
    place(0, 0, 0, 0, 0, 1);
    const found = await solve(Day, weights.join('\n'), { part: 1 }).then(
      ({ part1 }) => part1,
      () => 'refused',
    );
    expect(found).toBe(best === Infinity ? 'refused' : String(best % 1e9));
  }
});

test('a group of the right weight is not enough', async () => {
  await expect(solve(Day, '6\n4\n4\n4', { part: 1 })).rejects.toThrow(/do not make 3 groups/);
});
