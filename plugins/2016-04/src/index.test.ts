import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test.each([
  ['leaves out a tied letter', 'f-e-d-c-b-a-7[abcdf]', '0'],
  ['has tied letters out of order', 'f-e-d-c-b-a-7[bacde]', '0'],
  ['is too short', 'f-e-d-c-b-a-7[abcd]', '0'],
  ['is too long', 'f-e-d-c-b-a-7[abcdef]', '0'],
  ['ignores the dashes', 'f-e-d-c-b-a-7[abcde]', '7'],
])('a checksum that %s', async (_, text, part1) => {
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1 });
});

test('a decoy stores nothing', async () => {
  await expect(solve(Day, 'northpole-26[abcde]')).rejects.toThrow(/found 0/);
});

test('no generated decoy has the right letters in another order', () => {
  for (const [, name, checksum] of generate(new Random(1), 0.1).matchAll(/([a-z-]+)\d+\[(\w+)/g)) {
    const times = (letter: string) => name!.split(letter).length;
    const inOrder = [...checksum!].sort().sort((a, b) => times(b) - times(a));
    expect(inOrder.join('')).toBe(checksum);
  }
});
