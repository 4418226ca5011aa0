import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a tie between a number and its list decides nothing, and 10 is more than 9', async () => {
  expect(await solve(Day, '[[0],9]\n[0,10]\n\n[3,10]\n[[3],9]')).toEqual({ part1: '1', part2: '18' });
});
