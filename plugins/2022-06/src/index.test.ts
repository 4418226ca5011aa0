import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a marker may start or end the stream', async () => {
  expect(await solve(Day, 'abcdefghijklmn')).toEqual({ part1: '4', part2: '14' });
});
