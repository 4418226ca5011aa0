import { blockLetters, Random, solve } from '@adventkit/core';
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

const starsOf = (letters, speedOf) =>
  [...letters].flatMap((letter, index) =>
    blockLetters(10)[letter].flatMap((row, y) =>
      [...row].flatMap((mark, column) => {
        const x = 8 * index + column;
        const [dx, dy] = speedOf(x, y);
        return mark === '#' ? `position=<${x - 100 * dx}, ${y - 100 * dy}> velocity=<${dx}, ${dy}>` : [];
      }),
    ),
  );

test.each([1, -1])('the letters need not form when the stars are closest', async (way) => {
  const stars = starsOf('HEX', (x, y) => [way * (x < 11 ? 3 : -3), y % 2]);
  expect(await solve(Day, stars.join('\n'))).toEqual({ part1: 'HEX', part2: '100' });
});

test('a picture that is not letters gets a warning', async () => {
  const stars = starsOf('HEX', (x, y) => [(x % 3) - 1, (y % 3) - 1]).slice(0, -3);
  expect((await solve(Day, stars.join('\n'))).warnings).toEqual([
    expect.stringContaining('never form letters'),
  ]);
});
