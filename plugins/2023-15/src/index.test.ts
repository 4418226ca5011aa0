import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a replaced lens keeps its slot, and one that is put back goes last', async () => {
  expect((await solve(Day, 'rn=1,cm=2,rn=5')).part2).toBe('9');
  expect((await solve(Day, 'rn=1,cm=2,rn-,rn=5')).part2).toBe('12');
});
