import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('words may share letters, but do not wrap round an edge', async () => {
  expect((await solve(Day, 'XMASAMX\nAS...XM\nAS.....')).part1).toBe('2');
});

test.each(['M.S\n.A.\nS.M', '.M.\nMAS\n.S.'])('%j is no cross', async (text) => {
  expect((await solve(Day, text)).part2).toBe('0');
});
