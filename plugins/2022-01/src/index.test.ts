import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the last elf counts, and so do both of a tie', async () => {
  expect(await solve(Day, '1\n\n5\n\n2\n3\n\n4\n4')).toEqual({ part1: '8', part2: '18' });
});
