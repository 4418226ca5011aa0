import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { Chamber, findRepeat } from './chamber.js';
import Day from './index.js';

testExamples(Day);

test('a cycle is found beside columns that never fill', async () => {
  expect(await solve(Day, '<')).toEqual({ part1: '4448', part2: '2200000000000' });
});

test('jets that drop rocks down an ever deeper shaft are refused', async () => {
  await expect(solve(Day, '<><>>><<>><>', { part: 2 })).rejects.toThrow(/no tower that repeats/);
});

test('every cycle found foretells the height far ahead', () => {
  const random = new Random(1);
  const found = Array.from({ length: 30 }, () => random.text(random.int(1, 60), '<>'))
    .map((jets) => ({ jets, ...findRepeat(jets, 3000) }))
    .filter(({ heights }) => heights);
  expect(found.length).toBeGreaterThan(15);
  for (const { jets, first, heights } of found) {
    const chamber = new Chamber(jets);
    for (let rocks = 0; rocks < first + 9 * (heights.length - 1 - first); rocks++) chamber.drop();
    expect(chamber.height).toBe(heights[first] + 9 * (heights.at(-1) - heights[first]));
  }
});
