import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('answers are exact past 2^53', async () => {
  expect(await solve(Day, 'down 1000001\nforward 1000001')).toEqual({
    part1: '1000002000001',
    part2: '1000003000003000001',
  });
});
