import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const boss = (points: number, damage: number, armour: number) =>
  `Hit Points: ${points}\nDamage: ${damage}\nArmor: ${armour}`;

test('a part of a blow is a whole turn, and a fighter at exactly 0 has lost', async () => {
  const dagger = (points: number) => solve(Day, boss(points, 50, 0), { part: 1 });
  expect(await dagger(8)).toEqual({ part1: '8' });
  expect(await dagger(9)).toEqual({ part1: '10' });
  expect(await dagger(11)).toEqual({ part1: '21' });
});

test('a boss may be too strong', async () => {
  await expect(solve(Day, boss(999, 50, 0))).rejects.toThrow(/no outfit beats/);
});
