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

/** Blank lines move a warning to another line. */
const unplaced = (answers) => ({
  ...answers,
  warnings: answers.warnings?.map((text) => text.replace(/^line \d+/, '')),
});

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
      expect(unplaced(await solve(Tuned, form))).toEqual(unplaced(expected));
  });
  await fc.assert(property, { seed: 202304, numRuns: 150 });
  expect(Math.min(largest.part1, largest.part2)).toBeGreaterThan(2 ** 53);
});

test('numbers past 2^53 are told apart', async () => {
  const text = 'Card 1: 9007199254740992 9007199254740995 | 9007199254740993 9007199254740995';
  expect(await solve(Tuned, text, { part: 1 })).toEqual({ part1: '1' });
});

describe.each([
  ['tuned', Tuned],
  ['plain', Plain],
])('the %s variant', (_, Day) => {
  const pileEndingIn = (held) =>
    `Card 1: 11 12 | 11 13 14\n\nCard 2: 21 22 |  23 24 25\nCard 3: 31 32 | ${held}`;

  test.each([
    ['33 34', 'fewer'],
    ['33 34 35 36', 'more'],
  ])('warns of the held numbers %s, and answers', async (held, than) => {
    expect(await solve(Day, pileEndingIn(held))).toEqual({
      part1: '1',
      part2: '4',
      warnings: [expect.stringContaining(`line 4: this card has ${than} numbers`)],
    });
  });

  test('does not warn of equal cards, or of one alone', async () => {
    expect(await solve(Day, pileEndingIn('33 34 35'))).toEqual({ part1: '1', part2: '4' });
    expect(await solve(Day, 'Card 1: 1 | 2')).toEqual({ part1: '0', part2: '1' });
  });
});
