import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['1', '1', '1'],
  ['10', '1', '1'],
  ['11', '2', '1'],
  ['31', '3', '2'],
  ['121', '8', '6'],
])('the lowest houses are not ruled out for %s presents', async (presents, part1, part2) => {
  expect(await solve(Day, presents)).toEqual({ part1, part2 });
});
