import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

const run = (numbers) => solve(Day, numbers.join('\n'), { params: { preamble: 3 } });

test('a value stays in the window while its twin leaves', async () => {
  expect((await run([2, 1, 2, 3, 5, 11])).part1).toBe('11');
});

test('a pair has two values, and a run has two numbers', async () => {
  expect(await run([1, 4, 4, 8])).toEqual({ part1: '8', part2: '8' });
  expect(await run([1, 2, 4, 7])).toEqual({ part1: '7', part2: '5' });
});

test('in a cut input, just one number is invalid', () => {
  const preamble = Array.from({ length: 25 }, (_, i) => i + 1);
  const endings = [[100, 26], [26], [100, 200]];
  expect(endings.map((ending) => allowsCut([...preamble, ...ending].join('\n')))).toEqual([
    true,
    false,
    false,
  ]);
});
