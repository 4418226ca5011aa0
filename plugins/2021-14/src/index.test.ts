import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a pair with no rule stays, and an element that never appears is not the rarest', async () => {
  expect(await solve(Day, 'AB\n\nAB -> A\nCC -> D')).toEqual({ part1: '10', part2: '40' });
});

test('a long template is exact', async () => {
  expect(await solve(Day, `${'A'.repeat(10002)}B\n\nAA -> A`, { part: 2 })).toEqual({
    part2: String(10001n * 2n ** 40n),
  });
});
