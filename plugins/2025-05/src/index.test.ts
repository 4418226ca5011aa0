import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a range inside another, or sharing its end, adds nothing twice', async () => {
  expect(await solve(Day, '1-20\n3-4\n20-21\n21-21\n\n21\n22\n5')).toEqual({ part1: '2', part2: '21' });
});
