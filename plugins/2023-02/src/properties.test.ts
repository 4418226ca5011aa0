import { solve } from '@adventkit/core';
import fc from 'fast-check';
import Plain from '../../2023-02-plain/src/index.js';
import Tuned from './index.js';

const natural = fc.oneof(
  { arbitrary: fc.bigInt(0n, 20n), weight: 12 },
  fc.bigInt(0n, 999n),
  fc.bigInt(0n, 2n ** 70n),
);
const names = ['red', 'green', 'blue', 'grey', 'gold', 'reddish', 'ox', 'turquoise', 'c12', 'écru'];

const puzzle = fc.shuffledSubarray(names, { minLength: 1, maxLength: 5 }).chain((colours) => {
  const cubes = fc.tuple(natural, fc.constantFrom(...colours)).map((pair) => pair.join(' '));
  const reveals = fc.array(fc.array(cubes, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 5 });
  const game = fc
    .tuple(natural, reveals)
    .map(([id, list]) => `Game ${id}: ${list.map((reveal) => reveal.join(', ')).join('; ')}`);
  const limits = fc.array(natural, { minLength: colours.length, maxLength: colours.length });
  return fc.record({
    text: fc.array(game, { minLength: 1 }).map((games) => games.join('\n')),
    bag: limits.map((counts) => counts.map((count, i) => `${count} ${colours[i]}`).join(', ')),
  });
});

test('it agrees with the plain variant, however the input is spaced', async () => {
  const property = fc.asyncProperty(puzzle, async ({ text, bag }) => {
    const expected = await solve(Plain, text, { params: { bag } });
    const loose = text
      .toUpperCase()
      .replace(/[ :,;]|^|$/gm, ' $&\t')
      .replaceAll('\n', '\n \n');
    for (const form of [text, loose, text.replace(/([:,;]) /g, '$1')]) {
      expect(await solve(Tuned, form, { params: { bag } })).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 202302, numRuns: 400 });
});

test('fifty more colours need no change', async () => {
  const bag = Array.from({ length: 53 }, (_, i) => `3 shade${i}`).join(', ');
  expect(await solve(Tuned, `Game 9: ${bag}`, { params: { bag } })).toEqual({
    part1: '9',
    part2: String(3n ** 53n),
  });
});
