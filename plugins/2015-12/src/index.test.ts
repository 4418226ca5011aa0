import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a red key hides nothing, and a digit in a string is no number', async () => {
  expect(await solve(Day, '{"red":-3,"a":["7",null]}')).toEqual({ part1: '-3', part2: '-3' });
});
