import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('a bus may leave at once, and ids may share a factor', async () => {
  expect(await solve(Day, '12\n4,x,6,x,x,x,x,5')).toEqual({ part1: '0', part2: '28' });
});

test('buses that are never in step are refused', async () => {
  await expect(solve(Day, '7\n4,6')).rejects.toThrow(/never/);
});

test('buses that are further along than their id agree with trying every time', async () => {
  let time = 0;
  while (time % 19 || (time + 7) % 11 || (time + 12) % 7) time++;
  expect((await solve(Day, '14925\n19,x,x,x,x,x,x,11,x,x,x,x,7')).part2).toBe(String(time));
});

test('in a cut input, the list must start with a bus', () => {
  expect(['939\n7,x,13', '939\nx,7,13'].map(allowsCut)).toEqual([true, false]);
});
