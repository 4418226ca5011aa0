import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test('a jump can leave by the start, or by any distance', async () => {
  expect(await solve(Day, '1\n-2\n0')).toEqual({ part1: '2', part2: '2' });
  expect(await solve(Day, '4294967296\n0')).toEqual({ part1: '1', part2: '1' });
});

test.each([1, 2, 3, 4, 5])('part 2 agrees with single jumps, seed %i', async (seed) => {
  const text = generate(new Random(seed), seed / 50);
  const offsets = text.split('\n').map(Number);
  let jumps = 0;
  for (let at = 0; at < offsets.length; jumps++) at += offsets[at] >= 3 ? offsets[at]-- : offsets[at]++;
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: String(jumps) });
});
