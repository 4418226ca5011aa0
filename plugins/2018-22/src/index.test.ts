import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a target at the mouth takes no time', async () => {
  expect(await solve(Day, 'depth: 510\ntarget: 0,0')).toEqual({ part1: '0', part2: '0' });
});

test('a mouth that is not rocky is refused', async () => {
  await expect(solve(Day, 'depth: 511\ntarget: 3,3')).rejects.toThrow(/not rocky/);
});
