import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('stars that never meet are refused', async () => {
  const text = 'position=<0, 0> velocity=<1, 0>\nposition=<90, 90> velocity=<1, 0>';
  await expect(solve(Day, text)).rejects.toThrow(/never come closer/);
});

test('every generated message is read as letters', async () => {
  for (let seed = 0; seed < 8; seed++)
    expect((await solve(Day, generate(new Random(seed), 0.3))).part1).toMatch(/^[A-Z]{4}$/);
});
