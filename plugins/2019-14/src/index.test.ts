import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  [9, '0'],
  [10, '3'],
  [19, '3'],
  [20, '6'],
  [30, '10'],
])('the search ends on the last amount that %i ore can pay for', async (ore, part2) => {
  expect(await solve(Day, '10 ORE => 10 A\n3 A => 1 FUEL', { part: 2, params: { ore } })).toEqual({ part2 });
});

test.each([
  ['1 A => 1 FUEL', /no reaction makes A/],
  ['1 A => 1 FUEL\n1 B => 1 A\n1 A => 1 B', /circle/],
  ['1 ORE => 1 FUEL\n2 ORE => 1 FUEL', /already has a source/],
])('%j is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
