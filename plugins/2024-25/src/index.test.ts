import { Random, solve } from '@adventkit/core';
import { count, sum } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test('it agrees with laying every key over every lock', async () => {
  const text = generate(new Random(1), 0.15);
  const [locks, keys] = ['#', '.'].map((top) => text.split('\n\n').filter((block) => block[0] === top));
  const fits = (lock, key) => [...lock].every((cell, i) => cell !== '#' || key[i] !== '#');
  const pairs = sum(locks, (lock) => count(keys, (key) => fits(lock, key)));
  expect(await solve(Day, text)).toEqual({ part1: String(pairs) });
});

test.each([
  ['#####\n.....\n..#..\n.....\n.....\n.....\n.....', /column 3 .* solid pin/],
  ['#####\n#....\n#....\n#....\n#....\n#....\n#....', /column 1 .* solid pin/],
  ['#####\n.....', /7 rows/],
])('a broken schematic is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
