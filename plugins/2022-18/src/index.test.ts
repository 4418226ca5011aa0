import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('steam gets round cubes at 0, but not into a pocket of two', async () => {
  const text = '0,1,1 3,1,1 1,0,1 2,0,1 1,2,1 2,2,1 1,1,0 2,1,0 1,1,2 2,1,2'.replaceAll(' ', '\n');
  expect(await solve(Day, text)).toEqual({ part1: '52', part2: '42' });
});
