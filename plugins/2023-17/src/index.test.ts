import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a block that is first reached the dear way is still finished the cheap way', async () => {
  expect(await solve(Day, '1191\n9111', { part: 1 })).toEqual({ part1: '4' });
});

test('a city too small for the ultra crucible is refused', async () => {
  await expect(solve(Day, '11\n11', { part: 2 })).rejects.toThrow('no way');
});
