import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['2\n1', '1='],
  ['1=\n-2', '0'],
  [`${'2'.repeat(40)}\n1`, `1${'='.repeat(40)}`],
])('%j adds up to %s', async (text, part1) => {
  expect(await solve(Day, text)).toEqual({ part1 });
});
