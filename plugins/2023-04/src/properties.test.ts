import { solve } from '@adventkit/core';
import fc from 'fast-check';
import Plain from '../../2023-04-plain/src/index.js';
import Tuned from './index.js';

const number = fc.oneof(
  { arbitrary: fc.nat(7), weight: 30 },
  fc.nat(120),
  fc.constantFrom(256, 2 ** 32, 2 ** 53 - 1),
);
const numbers = fc.array(number, { minLength: 1, maxLength: 12, size: 'max' });
const many = fc.integer({ min: 45, max: 70 }).map((length) => Array.from({ length }, (_, i) => i));
const card = fc.oneof({ arbitrary: fc.tuple(numbers, numbers), weight: 9 }, fc.tuple(many, many));

/** Blank cards at the end keep every win within the pile. */
const pile = fc
  .array(card, { minLength: 1, maxLength: 120, size: 'max' })
  .map((cards) =>
    [...cards, ...Array(70).fill([[1], [2]])]
      .map(
        (lists: number[][], i) =>
          `Card ${i + 1}: ${lists.map((list) => list.map((n) => String(n).padStart(2)).join(' ')).join(' | ')}`,
      )
      .join('\n'),
  );

test('it agrees with the plain variant, past 2^53 too, however the input is spaced', async () => {
  const largest = { part1: 0, part2: 0 };
  const property = fc.asyncProperty(pile, async (text) => {
    const expected = await solve(Plain, text);
    for (const part of ['part1', 'part2'] as const)
      largest[part] = Math.max(largest[part], Number(expected[part]));
    const loose = text
      .toUpperCase()
      .replace(/[ :|]|^|$/gm, ' $&\t')
      .replaceAll('\n', '\n \n');
    for (const form of [text, loose, text.replace(/ *([:|]) */g, '$1')])
      expect(await solve(Tuned, form)).toEqual(expected);
  });
  await fc.assert(property, { seed: 202304, numRuns: 150 });
  expect(Math.min(largest.part1, largest.part2)).toBeGreaterThan(2 ** 53);
});

test('numbers past 2^53 are told apart', async () => {
  const text = 'Card 1: 9007199254740992 9007199254740995 | 9007199254740993 9007199254740995';
  expect(await solve(Tuned, text, { part: 1 })).toEqual({ part1: '1' });
});
