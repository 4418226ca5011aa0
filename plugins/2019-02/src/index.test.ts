import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an output that is not linear is searched for', async () => {
  const squarePlusVerb = '1,0,0,3,2,1,1,3,1,3,2,0,99';
  expect(await solve(Day, squarePlusVerb, { params: { target: 2505 } })).toEqual({
    part1: '146',
    part2: '5005',
  });
});

test('a target that no pair gives is refused', async () => {
  await expect(solve(Day, '1,0,0,0,99', { part: 2 })).rejects.toThrow(/no noun and verb/);
});
