import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('the broken instruction may be a nop, and a jump past the end is no ending', async () => {
  const text = 'nop +9\nacc +2\nnop +3\njmp -2\njmp +0\nacc +5';
  expect(await solve(Day, text)).toEqual({ part1: '2', part2: '7' });
});

test('in a cut input, only the last instruction leads outside', () => {
  expect(['jmp +0\njmp +1', 'acc +1\njmp -1', 'nop +5\njmp +1'].map(allowsCut)).toEqual([true, false, false]);
});
