import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const discs = (...sizes) =>
  sizes
    .map(([size, start], i) => `Disc #${i + 1} has ${size} positions; at time=0, it is at position ${start}.`)
    .join('\n');

test('sizes may share a factor, and the time may be 0', async () => {
  expect(await solve(Day, discs([4, 3], [6, 4]))).toEqual({ part1: '0', part2: '96' });
});

test('discs that never line up are refused', async () => {
  await expect(solve(Day, discs([2, 0], [2, 0]))).rejects.toThrow(/never/);
});

test('a position that the disc lacks gets a warning', async () => {
  const { warnings } = await solve(Day, discs([5, 4], [2, 2]), { part: 1 });
  expect(warnings).toEqual([expect.stringContaining('line 2')]);
});
