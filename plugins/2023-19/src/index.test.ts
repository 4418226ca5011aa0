import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a limit itself passes neither test, and a rule may be out of reach', async () => {
  const text = 'in{x<5:R,x>5:R,x<3:A,m>1:R,A}\n\n{x=5,m=1,a=1,s=1}';
  expect(await solve(Day, text)).toEqual({ part1: '8', part2: '16000000' });
});

test.each([1, 2])('part %i refuses workflows that loop', async (part) => {
  await expect(solve(Day, 'in{x<5:b,A}\nb{in}\n\n{x=1,m=1,a=1,s=1}', { part })).rejects.toThrow('for ever');
});
