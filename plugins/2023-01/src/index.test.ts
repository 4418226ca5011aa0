import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('names that overlap at the end of a line both count', async () => {
  expect(await solve(Day, '5oneight')).toEqual({ part1: '55', part2: '58' });
});

test('a line with no digit is an error on that line', async () => {
  await expect(solve(Day, 'a1\n\nsix', { part: 1 })).rejects.toMatchObject({ line: 3 });
});
