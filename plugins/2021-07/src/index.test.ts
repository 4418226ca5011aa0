import { Random, solve } from '@adventkit/core';
import { min, range, sum } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test.each([1, 2, 3, 4, 5, 6, 7, 8])('agrees with trying every place, for seed %i', async (seed) => {
  const text = generate(new Random(seed), 0.002);
  const best = (cost) =>
    String(min(range(50), (place) => sum(text.split(','), (crab) => cost(Math.abs(crab - place)))));
  expect(await solve(Day, text)).toEqual({ part1: best((n) => n), part2: best((n) => (n * (n + 1)) / 2) });
});

test('the best place need not be the nearest to the mean', async () => {
  expect(await solve(Day, '0,0,0,0,3', { part: 2 })).toEqual({ part2: '6' });
});
