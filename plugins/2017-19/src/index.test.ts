import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('corners can be at the edges of the text', async () => {
  expect(await solve(Day, '|\n| B-+\nA   |\n+---+')).toEqual({ part1: 'AB', part2: '12' });
});

test('a letter can stand on a corner', async () => {
  expect(await solve(Day, '|\nA-B')).toEqual({ part1: 'AB', part2: '4' });
});

test('a fork is refused', async () => {
  await expect(solve(Day, '  |\nA-+-B')).rejects.toThrow(/forks/);
});
