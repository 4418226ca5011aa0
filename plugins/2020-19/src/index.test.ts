import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

const LETTERS = '1: "a"\n2: "b"';

test('42 and 31 may overlap and vary in length, and rule 0 may be anything', async () => {
  const rules = `0: 2 8 11\n8: 42\n11: 42 31\n42: 1 | 1 2\n31: 1 | 2 1 2\n${LETTERS}`;
  const messages = Array.from({ length: 510 }, (_, n) =>
    (n + 2)
      .toString(2)
      .slice(1)
      .replace(/./g, (bit) => 'ab'[bit]),
  );
  const shape = (more, n) => new RegExp(`^b(ab?)${more}(ab?){${n}}(a|bab){${n}}$`);
  const matching = (...shapes) =>
    String(messages.filter((message) => shapes.some((one) => one.test(message))).length);
  expect(await solve(Day, `${rules}\n\n${messages.join('\n')}`)).toEqual({
    part1: matching(shape('', 1)),
    part2: matching(...[1, 2, 3].map((n) => shape('+', n))),
  });
});

test('ambiguous rules do not blow up', async () => {
  const rules = Array.from({ length: 40 }, (_, n) => `${n + 3}: ${n + 4} | ${n + 4} ${n + 4}`).join('\n');
  const text = `0: 3 2\n${rules}\n43: 1\n${LETTERS}\n\n${'a'.repeat(20)}\n${'a'.repeat(20)}b`;
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '1' });
});

test('a rule that starts with itself is refused', async () => {
  await expect(solve(Day, `0: 0 1 | 2\n${LETTERS}\n\nba`)).rejects.toThrow(/itself/);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
