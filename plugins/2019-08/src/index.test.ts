import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a layer that is cut short is refused', async () => {
  await expect(solve(Day, '012'.repeat(51))).rejects.toThrow(/do not fill layers/);
});

test('part 2 refuses a digit that is no colour', async () => {
  await expect(solve(Day, '2131', { part: 2, params: { width: 2, height: 1 } })).rejects.toThrow(/a colour/);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
