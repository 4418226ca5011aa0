import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('gaps may be 2, with one warning', async () => {
  expect(await solve(Day, '2\n3\n6\n8')).toEqual({
    part1: '2',
    part2: '2',
    warnings: [expect.stringContaining('no gap of 2')],
  });
});

test.each(['1\n5', '1\n1'])('%j is no chain', async (text) => {
  await expect(solve(Day, text)).rejects.toMatchObject({ line: 2, message: expect.stringMatching(/1 to 3/) });
});

test('arrangements are exact past 2^53', async () => {
  const adapters = Array.from({ length: 60 }, (_, run) => [5 * run + 1, 5 * run + 2, 5 * run + 5]);
  expect((await solve(Day, adapters.flat().join('\n'))).part2).toBe(String(2n ** 60n));
});
