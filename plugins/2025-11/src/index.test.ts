import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut, generate } from './index.js';

testExamples(Day);

test('dac may come first, and paths are exact past 2^53', async () => {
  const diamonds = Array.from({ length: 60 }, (_, n) => `a${n}: b${n} a${n + 1}\nb${n}: a${n + 1}`);
  const text = ['svr: dac out', 'dac: you', 'you: a0 out', ...diamonds, 'a60: fft', 'fft: out'].join('\n');
  expect(await solve(Day, text)).toEqual({ part1: String(2n ** 60n + 1n), part2: String(2n ** 60n) });
});

test('a cycle is refused', async () => {
  await expect(solve(Day, 'you: aaa\naaa: you out')).rejects.toThrow(/cycle/);
});

test('a generated part 2 is exact in a double, as real ones are', async () => {
  for (let seed = 1; seed <= 50; seed++) {
    const { part2 } = await solve(Day, generate(new Random(seed), 1), { part: 2 });
    expect(Number(part2)).toBeLessThan(2 ** 53);
  }
});

test('in a cut input, every device needs a line', () => {
  expect(['you: aaa\naaa: out', 'you: aaa out'].map(allowsCut)).toEqual([true, false]);
});
