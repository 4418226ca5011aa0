import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a brick that lies along another has one support, whichever end comes first', async () => {
  expect(await solve(Day, '2,0,9~0,0,9\n0,0,3~2,0,3')).toEqual({ part1: '1', part2: '1' });
});

test('bricks that overlap are refused', async () => {
  await expect(solve(Day, '1,1,1~1,1,4\n0,1,3~2,1,3')).rejects.toMatchObject({ line: 2 });
});
