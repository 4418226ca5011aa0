import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the start may flow, and a valve may be out of reach', async () => {
  const text =
    'Valve AA has flow rate=2; tunnel leads to valve AA\nValve BB has flow rate=9; tunnel leads to valve AA';
  expect(await solve(Day, text)).toEqual({ part1: '58', part2: '50' });
});
