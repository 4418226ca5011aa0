import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['9', '2'],
  ['10', '3'],
  ['25', '4'],
  ['26', '5'],
])('square %s, where one ring meets the next', async (text, part1) => {
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1 });
});
