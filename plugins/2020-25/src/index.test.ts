import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['none', 1, '1'],
  ['one', 7, '12345'],
  ['the longest', 14429448, '1819665'],
])('a loop size may be %s', async (_, card, part1) => {
  expect(await solve(Day, `${card}\n12345`)).toEqual({ part1 });
});
