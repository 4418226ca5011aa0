import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['R1000', '0', '10'],
  ['L50\nL5', '1', '1'],
  ['L50\nL100', '2', '2'],
  ['R150\nR0', '2', '2'],
])('%j meets 0 as a dial would', async (text, part1, part2) => {
  expect(await solve(Day, text)).toEqual({ part1, part2 });
});
