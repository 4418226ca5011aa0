import { solve } from '@adventkit/core';
import fc from 'fast-check';
import Plain from '../../2024-19-plain/src/index.js';
import Tuned from './index.js';

/** Few kinds of stripe give many overlaps, and so large counts. */
const puzzle = fc.constantFrom('r', 'rg', 'wubrg').chain((kinds) => {
  const stripes = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...kinds), minLength: 1, maxLength, size: 'max' });
  const towel = fc.oneof(
    { arbitrary: stripes(3), weight: 8 },
    { arbitrary: stripes(9), weight: 3 },
    stripes(40),
  );
  return fc.array(towel, { minLength: 1, maxLength: 14 }).chain((towels) => {
    const laidOut = fc
      .array(fc.constantFrom(...towels), { minLength: 1, maxLength: 40, size: 'max' })
      .map((list) => list.join(''));
    return fc
      .array(fc.oneof(laidOut, stripes(60)), { minLength: 1, maxLength: 5 })
      .map((designs) => `${towels.join(', ')}\n\n${designs.join('\n')}`);
  });
});

test('it agrees with the plain variant, past 2^53 too, however the input is spaced', async () => {
  let largest = 0;
  const property = fc.asyncProperty(puzzle, async (text) => {
    const expected = await solve(Plain, text);
    largest = Math.max(largest, Number(expected.part2));
    const loose = text.toUpperCase().replace(/,|^|$/gm, ' $&\t').replaceAll('\n', '\n \n');
    for (const form of [text, loose, text.replaceAll(' ', '').replace('\n', '')])
      expect(await solve(Tuned, form)).toEqual(expected);
  });
  await fc.assert(property, { seed: 202419, numRuns: 500 });
  expect(largest).toBeGreaterThan(2 ** 53);
});

test('a count too large for a double harms neither a dead end nor an answer', async () => {
  const long = 'r'.repeat(2000);
  const text = `r, rr\n\n${long}g\n${long}`;
  expect(await solve(Tuned, text)).toEqual(await solve(Plain, text));
});
