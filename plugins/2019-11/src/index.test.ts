import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a panel counts once, even when it is painted black', async () => {
  const fiveLeftTurns = `${'3,0,104,0,104,0,'.repeat(5)}99`;
  expect(await solve(Day, fiveLeftTurns, { part: 1 })).toEqual({ part1: '4' });
});

test('an output that is no colour is refused', async () => {
  await expect(solve(Day, '3,0,104,2,99')).rejects.toThrow(/takes 0 or 1/);
});
