import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('a missing leg is no way', async () => {
  expect(await solve(Day, 'A to B = 1\nB to C = 2')).toEqual({ part1: '3', part2: '3' });
  await expect(solve(Day, 'A to B = 1\nC to D = 2')).rejects.toThrow(/no route/);
});

test('in a cut input, every two places need their distance', () => {
  expect(['A to B = 1\nA to C = 2\nB to C = 3', 'A to B = 1\nB to C = 3'].map(allowsCut)).toEqual([
    true,
    false,
  ]);
});
