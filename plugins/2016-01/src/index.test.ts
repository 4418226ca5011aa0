import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['the start', 'R1, R1, R1, R1', '0'],
  ['the nearer of two crossings', 'R9, R1, R8, L1, L4, L5', '6'],
  ['a leg that doubles back', 'R5, R0, R3', '4'],
  ['a very long leg', 'R8000000000, R4, R4000000000, R8', '4000000000'],
])('the first place visited twice may be on %s', async (_, text, part2) => {
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2 });
});

test('a walk that never meets itself is refused', async () => {
  await expect(solve(Day, 'R2, L3')).rejects.toThrow(/no place twice/);
});
