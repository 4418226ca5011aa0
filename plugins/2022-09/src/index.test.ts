import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a path may span a vast box', async () => {
  expect(await solve(Day, 'L 17000\nU 17000', { part: 1 })).toEqual({ part1: '33999' });
});
