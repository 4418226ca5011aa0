import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('containers of one size are told apart, even empty ones', async () => {
  expect(await solve(Day, '75\n75\n75\n0')).toEqual({ part1: '6', part2: '3' });
});
