import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the best seating can be a loss', async () => {
  const text =
    'A would lose 3 happiness units by sitting next to B.\nB would gain 1 happiness units by sitting next to A.';
  expect(await solve(Day, text)).toEqual({ part1: '-4', part2: '-2' });
});
