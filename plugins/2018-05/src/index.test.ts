import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a polymer may vanish, and equal units do not react', async () => {
  expect(await solve(Day, 'abBA')).toEqual({ part1: '0', part2: '0' });
  expect(await solve(Day, 'zzyZZ')).toEqual({ part1: '5', part2: '0' });
});
