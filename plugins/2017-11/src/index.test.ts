import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each(['n,ne', 'ne,se', 'se,s', 's,sw', 'sw,nw', 'nw,n'])('%s has no short cut', async (text) => {
  expect(await solve(Day, text)).toEqual({ part1: '2', part2: '2' });
});
