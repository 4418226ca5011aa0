import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test.each([
  ['NOT 1 -> a', '65534'],
  ['65535 LSHIFT 15 -> a', '32768'],
  ['7 LSHIFT 32 -> a', '0'],
  ['7 RSHIFT 32 -> a', '0'],
])('%s keeps to 16 bits', async (text, part1) => {
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1 });
});

test('a loop is refused', async () => {
  await expect(solve(Day, 'b -> a\nNOT a -> b')).rejects.toThrow(/loop/);
});

test('a generated circuit shifts left only a single bit, or zero', () => {
  const text = generate(new Random(1), 1);
  const small = new Set(['c', ...Array.from(text.matchAll(/^1 AND \w+ -> (\w+)/gm), ([, wire]) => wire)]);
  const shifted = Array.from(text.matchAll(/(\w+) LSHIFT/g), ([, wire]) => wire);
  expect(new Set(shifted)).toEqual(small);
});
