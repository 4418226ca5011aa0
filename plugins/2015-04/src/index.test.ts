import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the number is never 0', async () => {
  expect(await solve(Day, 'key', { part: 1, params: { zeros: 0 } })).toEqual({ part1: '1' });
});
