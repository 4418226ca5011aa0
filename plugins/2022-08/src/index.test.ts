import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a low tree behind a taller one is still in view, and the wood need not be square', async () => {
  expect(await solve(Day, '000000\n095130\n000000')).toEqual({ part1: '18', part2: '4' });
});
