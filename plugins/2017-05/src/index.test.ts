import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a jump can leave by the start, or by any distance', async () => {
  expect(await solve(Day, '1\n-2\n0')).toEqual({ part1: '2', part2: '2' });
  expect(await solve(Day, '4294967296\n0')).toEqual({ part1: '1', part2: '1' });
});
