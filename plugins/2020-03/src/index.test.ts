import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the steepest slope reaches the last row', async () => {
  expect(await solve(Day, '..\n..\n##')).toEqual({ part1: '1', part2: '1' });
});
