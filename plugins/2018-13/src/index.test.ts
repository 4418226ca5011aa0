import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a cart runs into one that has yet to move, and the last ends its tick', async () => {
  expect(await solve(Day, '->>->--')).toEqual({ part1: '2,0', part2: '5,0' });
});

test('a cart that runs off the track is refused', async () => {
  await expect(solve(Day, '<-->')).rejects.toThrow(/off the track/);
});
