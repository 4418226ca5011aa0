import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { allowsCut, generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test('level nines are not low, and basins of one size all count', async () => {
  expect(await solve(Day, '01901\n99999\n99999\n99921')).toEqual({ part1: '4', part2: '8' });
});

test('part 2 refuses basins that run together', async () => {
  await expect(solve(Day, '01090909', { part: 2 })).rejects.toThrow(/no ridge/);
});

test.each([0.002, 0.1, 1])(
  'at scale %d, each generated nine touches a lower location, at least by a corner',
  (scale) => {
    expect(allowsCut(generate(new Random(1), scale))).toBe(true);
  },
);

test('a cut may leave a nine with nines on its four sides, but not at its corners too', () => {
  expect(['091\n999\n190', '019\n999\n299'].map(allowsCut)).toEqual([true, false]);
});
