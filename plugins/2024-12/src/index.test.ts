import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('plots that touch at a corner are different regions', async () => {
  expect(await solve(Day, 'AB\nBA')).toEqual({ part1: '16', part2: '16' });
});

test('a garden need not be square', async () => {
  expect(await solve(Day, 'AAA')).toEqual({ part1: '24', part2: '12' });
});
