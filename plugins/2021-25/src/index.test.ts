import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([2, 31, 32, 33, 64, 70])('one sea cucumber wraps round a row of %i', async (width) => {
  const row = `.v${'.'.repeat(width)}`.slice(0, width);
  const start = width === 2 ? '>v' : `.v>${'.'.repeat(width - 3)}`;
  expect(await solve(Day, `${start}\n${row}`)).toEqual({ part1: String(width - 1) });
});

test('herds that never stop are refused', async () => {
  await expect(solve(Day, '>..\n...')).rejects.toThrow(/never stop/);
});
