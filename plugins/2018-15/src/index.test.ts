import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a round counts only if the last blow is its last turn', async () => {
  expect(await solve(Day, 'GE')).toEqual({ part1: String(67 * 2), part2: String(50 * 50) });
  expect(await solve(Day, 'GEG', { part: 1 })).toEqual({ part1: String(33 * 301) });
});

test('sides that cannot meet are refused', async () => {
  await expect(solve(Day, 'E#G')).rejects.toThrow(/never reach/);
});
