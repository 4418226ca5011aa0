import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the start is as high as "a", the summit as "z", and a path may drop far', async () => {
  expect(await solve(Day, 'SbcdebcdefghijklmnopqrstuvwxyE')).toEqual({ part1: '29', part2: '29' });
});

test('a summit out of reach is refused', async () => {
  await expect(solve(Day, 'SbE')).rejects.toThrow(/no path/);
});
