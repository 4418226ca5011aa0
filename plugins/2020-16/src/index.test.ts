import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('fields that could swap places are refused', async () => {
  const text = 'departure time: 1-2 or 4-5\nrow: 1-2 or 4-5\n\nyour ticket:\n1,2\n\nnearby tickets:\n4,5';
  await expect(solve(Day, text)).rejects.toThrow(/several/);
});

test('a repeated field gets a warning', async () => {
  const { warnings } = await solve(
    Day,
    'row: 1-2 or 4-5\nrow: 1-3 or 5-6\n\nyour ticket:\n1,3\n\nnearby tickets:\n2,9',
    { part: 1 },
  );
  expect(warnings).toEqual([expect.stringContaining('line 2')]);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
