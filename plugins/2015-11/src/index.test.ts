import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the two pairs are of different letters', async () => {
  expect(await solve(Day, 'xyzaabaa')).toEqual({ part1: 'xyzaabba', part2: 'xyzaabbb' });
});

test('the passwords can run out', async () => {
  await expect(solve(Day, 'zzzzzzzz')).rejects.toThrow(/no valid password/);
});
