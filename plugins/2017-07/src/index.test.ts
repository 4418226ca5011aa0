import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a lower disc settles which of two programs is wrong', async () => {
  const text = 'r (1) -> a, b, c\na (2) -> x, y\nb (10)\nc (10)\nx (4)\ny (7)';
  expect(await solve(Day, text)).toEqual({ part1: 'r', part2: '4' });
});

test.each([
  ['r (1) -> a, b\na (2)\nb (3)', /found 2/],
  ['r (1) -> a, b, c\na (2)\nb (3)\nc (4)', /found 0/],
  ['r (1)\na (1) -> b\nb (1) -> a', /circle/],
])('%j is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
