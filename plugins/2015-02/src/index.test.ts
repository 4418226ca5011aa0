import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a huge box is measured exactly', async () => {
  expect(await solve(Day, '1000001x1000001x1000001', { part: 2 })).toEqual({
    part2: String(1000001n ** 3n + 4000004n),
  });
});
