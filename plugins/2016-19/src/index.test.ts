import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['1', '1', '1'],
  ['2', '1', '1'],
  ['8', '1', '7'],
  ['9', '3', '9'],
  ['18', '5', '9'],
  ['19', '7', '11'],
])('a circle of %s, where a formula turns', async (elves, part1, part2) => {
  expect(await solve(Day, elves)).toEqual({ part1, part2 });
});
