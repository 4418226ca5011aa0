import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('on hard, the wizard bleeds before he can cast', async () => {
  const [text, params] = ['Hit Points: 8\nDamage: 8', { hitPoints: 10, mana: 110 }];
  expect(await solve(Day, text, { params, part: 1 })).toEqual({ part1: '106' });
  await expect(solve(Day, text, { params, part: 2 })).rejects.toThrow(/no spells/);
});

test('a wizard who can afford no spell loses, though his poison would win', async () => {
  const options = { params: { mana: 173 }, part: 1 } as const;
  await expect(solve(Day, 'Hit Points: 18\nDamage: 1', options)).rejects.toThrow(/no spells/);
});
