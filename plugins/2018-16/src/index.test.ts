import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an opcode that would read a fifth register does not fit', async () => {
  // Only seti fits the first, and only gtir and eqir the second.
  const text =
    'Before: [0, 0, 0, 0]\n1 7 0 0\nAfter:  [7, 0, 0, 0]\n\nBefore: [1, 9, 1, 1]\n2 7 1 0\nAfter:  [0, 9, 1, 1]';
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '0' });
});

test('samples that leave the numbering open are refused', async () => {
  await expect(
    solve(Day, 'Before: [0, 0, 0, 0]\n1 7 0 0\nAfter:  [7, 0, 0, 0]\n\n\n\n2 1 1 0'),
  ).rejects.toThrow(/more than one/);
});
