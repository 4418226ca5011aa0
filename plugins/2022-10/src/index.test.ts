import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the register changes only after the second cycle of an addx', async () => {
  const text = `${'noop\n'.repeat(18)}addx 5\n${'noop\n'.repeat(220)}`;
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: String(20 + 6 * 700) });
});
