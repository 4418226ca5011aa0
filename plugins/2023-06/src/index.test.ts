import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('it agrees with trying every hold, ties and hopeless races included', async () => {
  for (let time = 0; time <= 9; time++) {
    for (let record = 0; record <= 21; record++) {
      const wins = Array.from({ length: time }, (_, hold) => hold * (time - hold)).filter(
        (far) => far > record,
      );
      const { part1 } = await solve(Day, `Time: ${time}\nDistance: ${record}`, { part: 1 });
      expect(part1).toBe(String(wins.length));
    }
  }
});

test('it is exact past 2^53', async () => {
  const { part2 } = await solve(Day, `Time: ${2n * 10n ** 20n}\nDistance: ${10n ** 40n - 4n}`);
  expect(part2).toBe('3');
});
