import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a later point joins two constellations, and a distance of 4 is too far', async () => {
  expect(await solve(Day, '2,-1,0,0\n-2,1,0,0\n0,0,0,0\n1,1,1,1')).toEqual({ part1: '2' });
});
