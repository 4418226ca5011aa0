import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

const rulesOf = (elements) =>
  [...elements].flatMap((left) => [...elements].map((right) => `${left}${right} -> A\n`)).join('');

test('an element that never appears is not the rarest', async () => {
  expect(await solve(Day, `AB\n\n${rulesOf('ABC')}`)).toEqual({ part1: '1023', part2: String(2 ** 40 - 1) });
});

test.each(['AB', 'BA'])('a missing rule for %s is refused, whether or not it is needed', async (pair) => {
  const rules = rulesOf('AB').replace(`${pair} -> A\n`, '');
  await expect(solve(Day, `AB\n\n${rules}`)).rejects.toThrow(`no rule for ${pair}`);
});

test('a long template is exact', async () => {
  expect(await solve(Day, `${'A'.repeat(10002)}B\n\n${rulesOf('AB')}`, { part: 2 })).toEqual({
    part2: String(10002n * 2n ** 40n - 1n),
  });
});

test.each([0.002, 1])('at scale %d, no generated rule makes three of a kind', (scale) => {
  for (const seed of [1, 2, 3]) expect(generate(new Random(seed), scale)).not.toMatch(/(.)\1 -> \1/);
});
