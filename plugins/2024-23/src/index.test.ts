import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a link that is listed both ways counts once', async () => {
  expect(await solve(Day, 'ta-bb\nbb-ta\nbb-cc\ncc-ta')).toEqual({ part1: '1', part2: 'bb,cc,ta' });
});

test('two largest groups are refused', async () => {
  await expect(solve(Day, 'aa-bb\nbb-cc')).rejects.toThrow(/more than one group of 2/);
});
