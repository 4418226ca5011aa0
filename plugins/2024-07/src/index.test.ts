import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['every number must be used', '12: 3 4 5 9', '0', '0'],
  ['a last 1 may follow the value', '12: 3 4 1', '12', '12'],
  ['the first number cannot be dropped', '20: 7 4 5', '0', '0'],
  ['a value may be on two lines', '6: 2 3\n6: 1 5', '12', '12'],
  ['10 has two digits', '710: 7 10', '0', '710'],
  ['zero wipes out what came before', '5: 9 0 5\n90: 9 0', '5', '95'],
])('%s', async (_, text, part1, part2) => {
  expect(await solve(Day, text)).toEqual({ part1, part2 });
});
