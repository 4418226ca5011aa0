import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('depths are compared as numbers, and a tie is no increase', async () => {
  expect(await solve(Day, '999\n1000\n1000\n999\n1001')).toEqual({ part1: '2', part2: '1' });
});
