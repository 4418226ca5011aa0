import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the nearest number is not always the first, and a path may cross another', async () => {
  expect(await solve(Day, '2..0.1......3')).toEqual({ part1: '15', part2: '24' });
});

test('a number that is walled off is refused', async () => {
  await expect(solve(Day, '0#1')).rejects.toThrow(/no path/);
});
