import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a lumberyard needs another beside it, and trees', async () => {
  expect(await solve(Day, '##\n||')).toEqual({ part1: '4', part2: '4' });
  expect(await solve(Day, '#|\n||')).toEqual({ part1: '0', part2: '0' });
});
