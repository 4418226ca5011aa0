import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an unsettled allergen does not claim the first ingredient', async () => {
  const text = 'aa bb cc (contains eggs)\ncc bb (contains fish)\ncc (contains soy)\ndd aa';
  expect(await solve(Day, text)).toEqual({ part1: '1', part2: 'aa,bb,cc' });
});

test('allergens that could swap leave a first answer, and no second', async () => {
  const text = 'aa bb cc (contains eggs, fish)\naa bb (contains eggs, fish)';
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '1' });
  await expect(solve(Day, text)).rejects.toThrow(/do not settle/);
});
