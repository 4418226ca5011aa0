import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('ranges may touch or lie inside each other, and the top addresses count', async () => {
  expect(await solve(Day, '0-10\n2-3\n11-20\n22-4294967293')).toEqual({ part1: '21', part2: '3' });
});

test('address 0 may be allowed', async () => {
  expect(await solve(Day, '1-4294967295')).toEqual({ part1: '0', part2: '1' });
});

test('in a cut input, both ends must be blocked', () => {
  expect(['5-4294967295\n0-2', '5-4294967295', '5-9\n0-2'].map(allowsCut)).toEqual([true, false, false]);
});
