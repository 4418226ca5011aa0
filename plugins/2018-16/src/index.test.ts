import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';
import { fitting } from './samples.js';

testExamples(Day);

test('an opcode that would read a fifth register does not fit', async () => {
  // Only seti fits the first, and only gtir and eqir the second.
  const text =
    'Before: [0, 0, 0, 0]\n1 7 0 0\nAfter:  [7, 0, 0, 0]\n\nBefore: [1, 9, 1, 1]\n2 7 1 0\nAfter:  [0, 9, 1, 1]';
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '0' });
});

test('samples that leave the numbering open are refused', async () => {
  await expect(
    solve(Day, 'Before: [0, 0, 0, 0]\n1 7 0 0\nAfter:  [7, 0, 0, 0]\n\n\n\n2 1 1 0'),
  ).rejects.toThrow(/more than one/);
});

test.each([0.01, 1])(
  'at scale %d, generated opcodes follow even from all that fit any sample of a number',
  (scale) => {
    const masks = Array(16).fill(0);
    for (const [sample] of generate(new Random(1), scale).matchAll(/Before.*\n.*\n.*/g)) {
      const values = sample.match(/\d+/g)!.map(Number);
      masks[values[4]!] |= fitting(values.slice(0, 4), values[5]!, values[6]!, values[7]!, values.slice(8));
    }
    let certain = 0;
    for (let step = 0; step < 16; step++)
      certain |= masks.map((mask) => mask & ~certain).find((rest) => rest && !(rest & (rest - 1))) ?? 0;
    expect(certain).toBe(0xffff);
  },
);
