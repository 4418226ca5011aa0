import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('three quarters to the left is one to the right', async () => {
  expect(await solve(Day, 'F10\nN3\nF7\nL270\nF11')).toEqual({ part1: '25', part2: '286' });
});

test('a distance may pass 2^53', async () => {
  expect((await solve(Day, 'F9007199254740991')).part2).toBe('99079191802150901');
});
