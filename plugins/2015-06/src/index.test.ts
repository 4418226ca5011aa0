import { Random, solve } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('brightness stops at zero, and corners come in any order', async () => {
  expect(await solve(Day, 'turn off 0,0 through 5,5\ntoggle 2,1 through 1,2')).toEqual({
    part1: '4',
    part2: '8',
  });
});

test.each([1, 2, 3, 4])('generated input %i agrees with changing each light', async (seed) => {
  const text = generate(new Random(seed), seed / 40);
  const [lit, levels] = [new Int32Array(101 * 101), new Int32Array(101 * 101)];
  for (const [, action, ...corners] of text.matchAll(/(on|off|toggle) (\d+),(\d+) through (\d+),(\d+)/g)) {
    const [left, top, right, bottom] = corners.map(Number);
    const gain = { on: 1, off: -1, toggle: 2 }[action];
    for (let y = top; y <= bottom; y++) {
      for (let at = 101 * y + left; at <= 101 * y + right; at++) {
        lit[at] = action === 'toggle' ? 1 - lit[at] : action === 'on' ? 1 : 0;
        levels[at] = gain < 0 && levels[at] === 0 ? 0 : levels[at] + gain;
      }
    }
  }
  expect(await solve(Day, text)).toEqual({ part1: String(sum(lit)), part2: String(sum(levels)) });
});
