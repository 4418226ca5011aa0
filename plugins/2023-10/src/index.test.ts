import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a stray pipe that leads to the start is not the loop', async () => {
  expect(await solve(Day, '|..\nS-7\n|F|\nL-J')).toEqual({ part1: '4', part2: '1' });
});

test('a broken loop is an error at the start', async () => {
  await expect(solve(Day, 'F7\n|S')).rejects.toMatchObject({ line: 2, column: 2 });
});
