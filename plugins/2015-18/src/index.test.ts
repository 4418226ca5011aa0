import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the corners are lit before the first step', async () => {
  expect(await solve(Day, '...\n...\n...', { params: { steps: 0 } })).toEqual({ part1: '0', part2: '4' });
  expect(await solve(Day, '..#..\n.....', { params: { steps: 1 } })).toMatchObject({
    part1: '0',
    part2: '8',
  });
});

test('a yard that has lost rows gets a warning', async () => {
  const { warnings } = await solve(Day, `${'#.'.repeat(50)}\n`.repeat(71), { part: 1 });
  expect(warnings).toEqual([expect.stringContaining('100 by 71')]);
});
