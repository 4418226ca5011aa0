import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a jump may test a constant, and leave by the top', async () => {
  expect(await solve(Day, 'jnz 0 2\ninc a\njnz c -9\ninc a')).toEqual({ part1: '2', part2: '1' });
});

test('a program that never halts is refused', async () => {
  await expect(solve(Day, 'dec a\njnz a -1')).rejects.toThrow(/never ends/);
});
