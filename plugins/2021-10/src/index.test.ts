import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('only the first fault counts, and a complete line counts in neither part', async () => {
  expect(await solve(Day, '((]>\n()\n<>}\n[(')).toEqual({ part1: '1254', part2: '7' });
});

test('a long completion is exact', async () => {
  expect(await solve(Day, `(\n${'<'.repeat(30)}\n${'<'.repeat(31)}`, { part: 2 })).toEqual({
    part2: String(5n ** 30n - 1n),
  });
});
