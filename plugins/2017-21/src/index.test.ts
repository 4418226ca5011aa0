import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a missing rule is named', async () => {
  await expect(solve(Day, '../.. => .../.../...')).rejects.toThrow('no rule matches .#./..#/###');
});
