import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('a pattern with no mirror is an error at its first line', async () => {
  await expect(solve(Day, '##.\n..#\n\n#.\n.#', { part: 1 })).rejects.toMatchObject({ line: 4 });
});

test('in a cut input, every edge has a rock', () => {
  expect(['#.\n.#\n\n##\n##', '#.\n.#\n\n#.\n#.'].map(allowsCut)).toEqual([true, false]);
});
