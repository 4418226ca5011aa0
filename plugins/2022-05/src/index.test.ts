import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a move onto the same stack changes nothing', async () => {
  expect(await solve(Day, '[A]\n[B]\n 1\n\nmove 2 from 1 to 1')).toEqual({ part1: 'A', part2: 'A' });
});

test('a move of more crates than there are is refused at its line', async () => {
  await expect(solve(Day, '[A]\n 1   2\n\nmove 2 from 1 to 2')).rejects.toMatchObject({ line: 4 });
});

test('a stack that ends empty gets a warning', async () => {
  expect(await solve(Day, '[A] [B]\n 1   2\n\nmove 1 from 1 to 2', { part: 1 })).toEqual({
    part1: 'A',
    warnings: [expect.stringContaining('a stack ends empty')],
  });
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
