import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test.each([1, 2, 3, 4, 5])('the smallest track is small, and has cheats, with seed %i', async (seed) => {
  const text = generate(new Random(seed), 0.002);
  expect(text.length).toBeLessThanOrEqual(400);
  expect((await solve(Day, text)).part1).not.toBe('0');
});

test.each(['S.E\n#.#', 'S#E'])('%j is not one track', async (text) => {
  await expect(solve(Day, text)).rejects.toThrow(/no branch or gap/);
});
