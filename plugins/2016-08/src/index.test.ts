import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a pixel that is lit twice counts once', async () => {
  expect(await solve(Day, 'rect 3x2\nrotate row y=0 by 49\nrect 2x2', { part: 1 })).toEqual({ part1: '6' });
});

test('a row that the screen lacks is refused', async () => {
  await expect(solve(Day, 'rotate row y=6 by 1')).rejects.toThrow(/0 to 5/);
});
