import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { Chamber, findRepeat } from './chamber.js';
import Day, { generate } from './index.js';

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

/** The height after each number of rocks, tile by tile. A tile is 10y + x, and columns 7 to 9 are wall. */
function plainHeights(jets, rocks) {
  const shapes = [
    [0, 1, 2, 3],
    [1, 10, 11, 12, 21],
    [0, 1, 2, 12, 22],
    [0, 10, 20, 30],
    [0, 1, 10, 11],
  ];
  const [filled, heights] = [new Set(), [0]];
  for (let rock = 0, jet = 0; rock < rocks; rock++) {
    let tiles = shapes[rock % 5].map((tile) => tile + 10 * (heights[rock] + 3) + 2);
    const shift = (step) =>
      tiles.every((tile) => tile + step >= 0 && (tile + step) % 10 < 7 && !filled.has(tile + step)) &&
      (tiles = tiles.map((tile) => tile + step));
    do shift(jets[jet++ % jets.length] === '<' ? -1 : 1);
    while (shift(-10));
    for (const tile of tiles) filled.add(tile);
    heights.push(Math.max(heights[rock], Math.floor(tiles.at(-1) / 10) + 1));
  }
  return heights;
}

test.each([2, 3, 5, 8, 10])(
  'part 2 follows the heights of a plain simulation, with seed %i',
  async (seed) => {
    const jets = generate(new Random(seed), 0.005);
    const late = plainHeights(jets, 1000).slice(400);
    const growth = (length) => late[length] - late[0];
    const length = late.findIndex(
      (_, n) => n > 0 && late.slice(n).every((height, i) => height - late[i] === growth(n)),
    );
    const left = 1e12 - 400;
    const part2 = String(late[left % length] + Math.floor(left / length) * growth(length));
    expect(await solve(Day, jets, { part: 2 })).toEqual({ part2 });
  },
);
