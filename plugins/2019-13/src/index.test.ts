import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const drawing = (...values) => `1,0,0,0,${values.map((value) => `104,${value}`)},99`;

test('the screen may be any size, and a block that is drawn over is gone', async () => {
  const text = drawing(500, 70, 2, 1, 1, 2, 500, 70, 2, 3, 3, 2, 3, 3, 0, -1, 0, 2);
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '2' });
});

test('a lost game has no answer', async () => {
  await expect(solve(Day, drawing(1, 1, 2, -1, 0, 0), { part: 2 })).rejects.toThrow(/before the last block/);
});
