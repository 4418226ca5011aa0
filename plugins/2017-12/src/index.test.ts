import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the lines may come in any order, with gaps in the ids', async () => {
  expect(await solve(Day, '70 <-> 70\n5 <-> 0\n0 <-> 5')).toEqual({ part1: '2', part2: '2' });
});

test('a pipe to a program with no line is refused', async () => {
  await expect(solve(Day, '0 <-> 1')).rejects.toThrow(/program 1 has no line/);
});

test('a pipe that is listed from one end only is refused', async () => {
  await expect(solve(Day, '0 <-> 1\n1 <-> 1')).rejects.toThrow(/program 1 does not list 0/);
});
