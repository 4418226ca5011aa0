import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the path may go up, and the start is free', async () => {
  expect(await solve(Day, '99111\n19191\n11191', { part: 1 })).toEqual({ part1: '10' });
});

test('a risk wraps from 9 to 1', async () => {
  expect(await solve(Day, '9')).toEqual({ part1: '0', part2: '36' });
});
