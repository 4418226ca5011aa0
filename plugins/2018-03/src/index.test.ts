import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an inch claimed three times counts once, and claims may be wide and far out', async () => {
  const text = '#1 @ 1000,0: 100x2\n#2 @ 1020,1: 70x5\n#3 @ 1023,1: 2x1\n#9 @ 1100,0: 1x1';
  expect(await solve(Day, text)).toEqual({ part1: '70', part2: '9' });
});

test('a repeated id gets a warning', async () => {
  const { warnings } = await solve(Day, '#1 @ 0,0: 1x1\n#1 @ 2,2: 1x1', { part: 1 });
  expect(warnings).toEqual([expect.stringContaining('line 2')]);
});
