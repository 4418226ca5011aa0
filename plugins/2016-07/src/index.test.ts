import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test.each([
  ['an ABBA in the second brackets forbids TLS', 'abba[x]y[cddc]z', '0', '0'],
  ['no pattern straddles a bracket', 'ab[ba]b[x]a[bab]ba', '0', '0'],
  ['sequences are not joined', 'ab[x]ba[bab]c', '0', '0'],
  ['patterns overlap', 'cacaba[x]y[bab]z', '0', '1'],
  ['one letter is no pattern', 'aaaa[aaa]b', '0', '0'],
  ['a pattern may end the line', 'x[bab]abaxyyx', '1', '1'],
])('%s', async (_, text, part1, part2) => {
  expect(await solve(Day, text)).toEqual({ part1, part2 });
});

test('each generated sequence has at least four letters', () => {
  expect(generate(new Random(1), 0.1)).not.toMatch(/\b[a-z]{1,3}\b/);
});
