import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a pattern with no mirror is an error at its first line', async () => {
  await expect(solve(Day, '##.\n..#\n\n#.\n.#', { part: 1 })).rejects.toMatchObject({ line: 4 });
});
