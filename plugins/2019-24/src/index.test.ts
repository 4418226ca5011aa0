import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an empty area stays empty', async () => {
  expect(await solve(Day, '.....\n'.repeat(5))).toEqual({ part1: '0', part2: '0' });
});

test('a bug in a corner spreads to the level outside', async () => {
  const text = `#....\n${'.....\n'.repeat(4)}`;
  expect(await solve(Day, text, { part: 2, params: { minutes: 1 } })).toEqual({ part2: '4' });
});
