import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const line = (n: number, calories: number) =>
  `X: capacity ${n}, durability ${n}, flavor ${n}, texture ${n}, calories ${calories}`;

test('a recipe has exactly 100 spoons, though 50 would have the calories', async () => {
  expect(await solve(Day, `${line(3, 10)}\n${line(-1, 0)}`, { part: 2 })).toEqual({
    part2: String(100 ** 4),
  });
  await expect(solve(Day, line(3, 10))).rejects.toThrow(/no recipe/);
});

test('negative totals count as zero, and large ones are exact', async () => {
  expect(await solve(Day, line(-1, 5))).toEqual({ part1: '0', part2: '0' });
  expect(await solve(Day, line(99999, 5), { part: 1 })).toEqual({ part1: String(9999900n ** 4n) });
});
