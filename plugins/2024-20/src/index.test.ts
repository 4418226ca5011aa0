import { Random, solve } from '@adventkit/core';
import { count, sum } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('it agrees with trying every two places', async () => {
  const text = generate(new Random(1), 0.002);
  const stride = text.indexOf('\n') + 1;
  const found = new Set([text.indexOf('S')]);
  for (const at of found)
    for (const step of [1, -1, stride, -stride]) if (text[at + step] !== '#') found.add(at + step);
  const track = [...found].map((at) => [at % stride, Math.floor(at / stride)]);
  const cheats = (longest) =>
    sum(track, ([x, y], from) =>
      count(
        track,
        ([toX, toY], to) => Math.abs(toX - x) + Math.abs(toY - y) <= Math.min(longest, to - from - 100),
      ),
    );
  expect(await solve(Day, text)).toEqual({ part1: String(cheats(2)), part2: String(cheats(20)) });
});

test.each([1, 2, 3, 4, 5])('the smallest track is small, and has cheats, with seed %i', async (seed) => {
  const text = generate(new Random(seed), 0.002);
  expect(text.length).toBeLessThanOrEqual(400);
  expect((await solve(Day, text)).part1).not.toBe('0');
});

test.each(['S.E\n#.#', 'S#E'])('%j is not one track', async (text) => {
  await expect(solve(Day, text)).rejects.toThrow(/no branch or gap/);
});
