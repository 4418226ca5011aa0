import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a fold need not be in the middle', async () => {
  expect(await solve(Day, '0,0\n3,0\n5,0\n\nfold along x=4', { part: 1 })).toEqual({ part1: '2' });
});

test('a dot on a fold is refused', async () => {
  await expect(solve(Day, '1,2\n\nfold along y=2')).rejects.toThrow(/lies on this fold/);
});

test('a missing fold leaves no letters, and gets a warning', async () => {
  const whole = generate(new Random(1), 1);
  expect(await solve(Day, whole, { part: 2 })).toEqual({ part2: expect.stringMatching(/^[A-Z]+$/) });
  const { warnings } = await solve(Day, whole.slice(0, whole.lastIndexOf('\n')), { part: 2 });
  expect(warnings).toEqual([expect.stringContaining('do not form letters')]);
  await expect(solve(Day, '1,2\n\n ')).rejects.toThrow(/expected a fold/);
});
