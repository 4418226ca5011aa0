import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('fuel below nothing is not taken off the total', async () => {
  expect(await solve(Day, '9\n33')).toEqual({ part1: '10', part2: '11' });
});
