import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

/** Stones that a rock from (5, 7, 11) at (1, 2, 3) hits at the times 1, 2, 3 and so on. */
const hail = (...velocities) =>
  velocities
    .map(
      (own, i) =>
        `${[5, 7, 11].map((from, axis) => from + (i + 1) * (axis + 1 - own[axis])).join(', ')} @ ${own.join(', ')}`,
    )
    .join('\n');

test('the first three stones need not fix the throw', async () => {
  const text = hail([2, 2, 2], [2, 2, 2], [2, 2, 2], [1, -4, 0], [-3, 0, 7]);
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: '23' });
});

test('a stone that the throw misses is refused', async () => {
  const text = `${hail([2, 2, 2], [1, -4, 0], [-3, 0, 7])}\n1, 1, 1 @ 9, 9, 9`;
  await expect(solve(Day, text, { part: 2 })).rejects.toMatchObject({ line: 4 });
});

test.each([
  [0, '1'],
  [1, '0'],
])('a crossing %i thousandths past the edge of the area counts %s', async (past, part1) => {
  const text = `399999999999999, 300000000000000, 0 @ 1, 1000, 0\n200000000000000, ${3e14 + 1000 + past}, 0 @ 997, 0, 0`;
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1 });
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
