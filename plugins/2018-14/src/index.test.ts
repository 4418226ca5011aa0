import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('digits may start the board, or end in the middle of a sum', async () => {
  expect(await solve(Day, '371', { part: 2 })).toEqual({ part2: '0' });
  expect(await solve(Day, '7101', { part: 2 })).toEqual({ part2: '1' });
});

test('digits are found across the end of a batch', async () => {
  const { part1 } = await solve(Day, '16380', { part: 1 });
  expect(await solve(Day, part1, { part: 2 })).toEqual({ part2: '16380' });
});
