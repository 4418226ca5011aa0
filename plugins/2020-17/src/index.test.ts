import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the slice need not be square, and its margins change nothing', async () => {
  expect(await solve(Day, '...#.\n....#\n..###')).toEqual({ part1: '112', part2: '848' });
});
