import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('level nines are not low, and basins of one size all count', async () => {
  expect(await solve(Day, '01901\n99999\n99999\n99921')).toEqual({ part1: '4', part2: '8' });
});

test('part 2 refuses basins that run together', async () => {
  await expect(solve(Day, '01090909', { part: 2 })).rejects.toThrow(/no ridge/);
});
