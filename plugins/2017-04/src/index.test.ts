import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('words that only share a fingerprint are no anagrams', async () => {
  expect(await solve(Day, 'aa b\naab abb')).toEqual({ part1: '2', part2: '2' });
});
