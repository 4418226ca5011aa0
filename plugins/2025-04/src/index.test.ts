import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a full square loses its corners, and the rest hold each other', async () => {
  expect(await solve(Day, '@@@@\n@@@@\n@@@@\n@@@@')).toEqual({ part1: '4', part2: '4' });
});
