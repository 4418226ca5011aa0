import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the broken instruction may be a nop, and a jump past the end is no ending', async () => {
  const text = 'nop +9\nacc +2\nnop +3\njmp -2\njmp +0\nacc +5';
  expect(await solve(Day, text)).toEqual({ part1: '2', part2: '7' });
});
