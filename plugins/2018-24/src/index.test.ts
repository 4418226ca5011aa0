import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

const group = (units, hitPoints, damage, initiative, traits = '') =>
  `${units} units each with ${hitPoints} hit points ${traits}with an attack that does ${damage} fire damage at initiative ${initiative}`;
const armies = (immune, infection) =>
  ['Immune System:', ...immune, '', 'Infection:', ...infection].join('\n');

test('a stalemate is no win', async () => {
  const text = armies([group(3, 100, 1, 1)], [group(2, 30, 1, 2)]);
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: '3' });
  await expect(solve(Day, text, { part: 1 })).rejects.toThrow(/stalemate/);
});

test('an infection that nothing can hurt is refused', async () => {
  const text = armies([group(3, 1, 1, 1)], [group(2, 30, 1, 2, '(immune to fire) ')]);
  await expect(solve(Day, text)).rejects.toThrow(/immune to every attack/);
});

test('a boost of 1 wins, though one of 4 does not', async () => {
  const text = armies([group(9, 4, 2, 2), group(5, 2, 6, 4)], [group(5, 16, 3, 1), group(8, 1, 4, 3)]);
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: '8' });
});

test('an immune system that needs no boost gets a warning', async () => {
  const { warnings } = await solve(Day, armies([group(9, 90, 9, 2)], [group(1, 1, 1, 1)]), { part: 2 });
  expect(warnings).toEqual([expect.stringContaining('with no boost')]);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
