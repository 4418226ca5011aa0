import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('each line starts at the last button, and the first at 5 on both keypads', async () => {
  expect(await solve(Day, 'U\nR\nD\nD')).toEqual({ part1: '2369', part2: '56AA' });
});
