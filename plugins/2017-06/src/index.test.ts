import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each(['15 15 15 14 3', '40 0 1', '0 0', '7'])('%s agrees with moving single blocks', async (text) => {
  const banks = text.split(' ').map(Number);
  const seen = new Map();
  while (!seen.has(banks.join())) {
    seen.set(banks.join(), seen.size);
    let at = banks.indexOf(Math.max(...banks));
    for (let [blocks] = banks.splice(at, 1, 0); blocks > 0; blocks--) banks[++at % banks.length]++;
  }
  const loop = seen.size - seen.get(banks.join());
  expect(await solve(Day, text)).toEqual({ part1: String(seen.size), part2: String(loop) });
});

test('banks that take too long to repeat are refused', async () => {
  await expect(solve(Day, '0 2 7 0', { params: { mostSteps: 16 } })).rejects.toThrow(/raise mostSteps/);
});
