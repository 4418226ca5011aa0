import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('timelines are exact past 2^53', async () => {
  const rows = Array.from({ length: 60 }, (_, level) =>
    ('.'.repeat(60 - level) + '^.'.repeat(level + 1)).padEnd(121, '.'),
  );
  const text = ['S'.padStart(61, '.').padEnd(121, '.'), ...rows].join('\n');
  expect(await solve(Day, text)).toEqual({ part1: '1830', part2: String(2n ** 60n) });
});

test.each(['S.\n^.', '.S..\n.^^.'])('%j leaves a beam nowhere to go', async (text) => {
  await expect(solve(Day, text)).rejects.toThrow(/each side/);
});

test('in a cut input, the start must be in the middle', () => {
  expect(['.S.\n...\n.^.', '.S..\n....\n.^..'].map(allowsCut)).toEqual([true, false]);
});
