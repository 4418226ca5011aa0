import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('three in a row hold no pair twice, but four do', async () => {
  expect(await solve(Day, 'zeee\nzeeee')).toEqual({ part1: '2', part2: '1' });
});
