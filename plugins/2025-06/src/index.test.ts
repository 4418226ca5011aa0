import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the first line may start with spaces, and a column may have a gap', async () => {
  expect(await solve(Day, '12\n3\n45\n+')).toEqual({ part1: '60', part2: '159' });
  expect(await solve(Day, ' 1 2\n34 56\n*  +')).toEqual({ part1: '92', part2: '73' });
});

test('a product may pass 2^53', async () => {
  expect((await solve(Day, '999999999\n999999999\n*')).part1).toBe('999999998000000001');
});

test('lost leading spaces are noticed', async () => {
  await expect(solve(Day, '1 23\n456 78\n*   +')).rejects.toThrow(/leading spaces/);
});
