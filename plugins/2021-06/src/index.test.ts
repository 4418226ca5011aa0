import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('each fish counts on its own', async () => {
  const text = Array(5).fill('3,4,3,1,2').join();
  expect(await solve(Day, text)).toEqual({ part1: String(5 * 5934), part2: String(5 * 26984457539) });
});

test('a timer above 8 is refused', async () => {
  await expect(solve(Day, '3,9')).rejects.toThrow(/from 0 to 8/);
});
