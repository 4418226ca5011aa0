import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('brightness stops at zero, and corners come in any order', async () => {
  expect(await solve(Day, 'turn off 0,0 through 5,5\ntoggle 2,1 through 1,2')).toEqual({
    part1: '4',
    part2: '8',
  });
});
