import { Random, solve } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

function loops(text) {
  const stride = text.indexOf('\n') + 1;
  let [at, facing] = [text.indexOf('^'), 0];
  for (let moves = 0; moves < 4 * text.length; moves++) {
    const next = at + [-stride, 1, stride, -1][facing % 4];
    if ((text[next] ?? '\n') === '\n') return false;
    if (text[next] === '#') facing++;
    else at = next;
  }
  return true;
}

test.each([1, 2, 3, 4, 5])('part 2 agrees with blocking every place, for seed %d', async (seed) => {
  const text = generate(new Random(seed), 0.004);
  const traps = count(
    text,
    (cell, at) => cell === '.' && loops(`${text.slice(0, at)}#${text.slice(at + 1)}`),
  );
  expect((await solve(Day, text)).part2).toBe(String(traps));
});

test('a guard may turn twice on one spot, or be shut in there', async () => {
  expect(await solve(Day, '.#.\n#^#\n...')).toEqual({ part1: '2', part2: '1' });
  await expect(solve(Day, '.#.\n#^#\n.#.')).rejects.toThrow(/never leaves/);
});
