import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('dac may come first, and paths are exact past 2^53', async () => {
  const diamonds = Array.from({ length: 60 }, (_, n) => `a${n}: b${n} a${n + 1}\nb${n}: a${n + 1}`);
  const text = ['svr: dac out', 'dac: you', 'you: a0 out', ...diamonds, 'a60: fft', 'fft: out'].join('\n');
  expect(await solve(Day, text)).toEqual({ part1: String(2n ** 60n + 1n), part2: String(2n ** 60n) });
});

test('a cycle is refused', async () => {
  await expect(solve(Day, 'you: aaa\naaa: you out')).rejects.toThrow(/cycle/);
});
