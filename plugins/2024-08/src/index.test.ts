import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('positions between two antennas are in line too', async () => {
  expect(await solve(Day, '.a.a...')).toEqual({ part1: '1', part2: '7' });
});

test('case matters, and a lone antenna has no antinode', async () => {
  expect(await solve(Day, '.aA.')).toEqual({ part1: '0', part2: '0' });
});
