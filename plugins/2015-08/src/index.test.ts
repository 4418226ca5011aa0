import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an escaped backslash starts no escape', async () => {
  expect(await solve(Day, String.raw`"\\x27\\"`)).toEqual({ part1: '4', part2: '8' });
});
