import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const board = (first) =>
  [0, 1, 2, 3, 4].map((y) => [0, 1, 2, 3, 4].map((x) => first + 5 * y + x).join(' ')).join('\n');

test('a column wins, a diagonal does not, and a board may never win', async () => {
  const text = `0,6,12,18,24,5,10,15,20\n\n${board(0)}\n\n${board(50)}`;
  expect(await solve(Day, text)).toEqual({ part1: '3800', part2: '3800' });
});

test('a tie between different scores is refused', async () => {
  await expect(solve(Day, `5,6,7,8,9\n\n${board(0)}\n\n${board(5)}`)).rejects.toThrow(/same draw/);
});
