import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('equal ranges count once, and ends compare as numbers', async () => {
  expect(await solve(Day, '3-5,3-5\n9-20,10-11')).toEqual({ part1: '2', part2: '2' });
});
