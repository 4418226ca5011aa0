import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('the last elf counts, and so do both of a tie', async () => {
  expect(await solve(Day, '1\n\n5\n\n2\n3\n\n4\n4')).toEqual({ part1: '8', part2: '18' });
});

test('in a cut input, part 2 needs three elves', () => {
  expect(['1\n\n2\n\n3', '1\n2\n\n3'].map(allowsCut)).toEqual([true, false]);
});
