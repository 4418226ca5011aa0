import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a register that is only tested still holds 0', async () => {
  expect(await solve(Day, 'a dec 5 if b == 0')).toEqual({ part1: '0', part2: '0' });
});

test('values are exact past 2^53', async () => {
  const text = 'a inc 9007199254740991 if a == 0\na inc 2 if a > 0';
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '9007199254740993' });
});
