import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('only the last three digits matter, however long the serial number is', async () => {
  expect(await solve(Day, '9000000000000042')).toEqual({ part1: '21,61', part2: '232,251,12' });
});
