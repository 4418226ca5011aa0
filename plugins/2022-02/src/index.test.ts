import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the order of the shapes wraps round', async () => {
  expect(await solve(Day, 'C X')).toEqual({ part1: '7', part2: '2' });
  expect(await solve(Day, 'A Z')).toEqual({ part1: '3', part2: '8' });
});
