import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an odd last move is made, and the first house counts', async () => {
  expect(await solve(Day, '>>^')).toEqual({ part1: '4', part2: '3' });
});
