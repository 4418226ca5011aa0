import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('moons that never move repeat after one step', async () => {
  expect(await solve(Day, '<x=1, y=2, z=3>\n'.repeat(4))).toEqual({ part1: '0', part2: '1' });
});

test('an axis that does not repeat in time is refused', async () => {
  const text = '<x=-8, y=0, z=0>\n<x=5, y=0, z=0>\n<x=2, y=0, z=0>\n<x=9, y=0, z=0>';
  await expect(solve(Day, text, { params: { longestPeriod: 10 } })).rejects.toThrow(/does not repeat/);
});
