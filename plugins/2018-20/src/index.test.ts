import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a route goes on from the end of every branch', async () => {
  expect(await solve(Day, '^(EEE|W)NN$', { params: { far: 3 } })).toEqual({ part1: '5', part2: '4' });
});

test('a loop gives a shorter way to rooms that were seen before it closed', async () => {
  expect(await solve(Day, '^NNESSW$', { part: 1 })).toEqual({ part1: '3' });
});

test('brackets must match', async () => {
  await expect(solve(Day, '^N(E|W$')).rejects.toThrow(/never closed/);
  await expect(solve(Day, '^N)$')).rejects.toThrow(/closes no group/);
});
