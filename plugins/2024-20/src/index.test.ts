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

test.each([0, 1, 2, 7, 30])('a saving of %i agrees with a test of every pair', async (saving) => {
  const text = generate(new Random(1), 0.002);
  const rows = text.split('\n');
  const open = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [] : { x, y, mark })));
  const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const track = [open.find(({ mark }) => mark === 'S')];
  while (track.length < open.length)
    track.push(open.find((place) => place !== track.at(-2) && apart(place, track.at(-1)) === 1));
  const cheats = (longest) =>
    track.flatMap((to, late) =>
      track.filter(
        (from, early) => early < late && apart(from, to) <= Math.min(longest, late - early - saving),
      ),
    ).length;
  expect(await solve(Day, text, { params: { saving } })).toEqual({
    part1: String(cheats(2)),
    part2: String(cheats(20)),
  });
});
