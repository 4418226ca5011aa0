import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a loop may run either way, and be of any size', async () => {
  const text = 'D 999999998 (#000021)\nR 999999998 (#000030)\nU 999999998 (#000023)\nL 999999998 (#000032)';
  expect(await solve(Day, text)).toEqual({ part1: String(999999999n ** 2n), part2: '12' });
});

test('a trench that does not close is refused', async () => {
  await expect(solve(Day, 'R 2 (#000020)\nD 2 (#000021)')).rejects.toThrow('cut short');
});
