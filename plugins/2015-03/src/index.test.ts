import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an odd last move is made, and the first house counts', async () => {
  expect(await solve(Day, '>>^')).toEqual({ part1: '4', part2: '3' });
});

test('a walk may go far from the start', async () => {
  const moves = '>'.repeat(10_000) + '<'.repeat(10_000) + '^';
  expect(await solve(Day, moves)).toEqual({ part1: '10002', part2: '5002' });
});
