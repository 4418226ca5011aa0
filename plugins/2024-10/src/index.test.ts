import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a summit scores once for each trailhead', async () => {
  expect(await solve(Day, '0123456789876543210')).toEqual({ part1: '2', part2: '2' });
  expect(await solve(Day, '01.......\n123456789')).toEqual({ part1: '1', part2: '2' });
});

test('a trail does not wrap round an edge', async () => {
  expect(await solve(Day, '01234\n56789')).toEqual({ part1: '0', part2: '0' });
});
