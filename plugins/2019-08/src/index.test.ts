import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a layer that is cut short is refused', async () => {
  await expect(solve(Day, '012'.repeat(51))).rejects.toThrow(/do not fill layers/);
});

test('part 2 refuses a digit that is no colour', async () => {
  await expect(solve(Day, '2131', { part: 2, params: { width: 2, height: 1 } })).rejects.toThrow(/a colour/);
});
