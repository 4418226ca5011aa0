import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a flat triangle does not count, wherever its longest side is', async () => {
  expect(await solve(Day, '5 2 3\n2 5 3\n3 3 6')).toEqual({ part1: '0', part2: '0' });
});

test('part 2 refuses rows that are left over', async () => {
  await expect(solve(Day, '3 4 5', { part: 2 })).rejects.toThrow(/threes/);
});
