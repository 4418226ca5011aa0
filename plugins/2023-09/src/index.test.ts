import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('differences that sum to 0 are not yet all 0', async () => {
  expect(await solve(Day, '0 -3 -4 -3 0')).toEqual({ part1: '5', part2: '5' });
});

test('a long history is exact, though its weights pass 2^53', async () => {
  const squares = Array.from({ length: 80 }, (_, n) => n * n).join(' ');
  expect(await solve(Day, squares)).toEqual({ part1: '6400', part2: '1' });
});
