import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('compartments that share two kinds are refused', async () => {
  await expect(solve(Day, 'abab', { part: 1 })).rejects.toThrow(/exactly one kind/);
});

test('a group of two is refused', async () => {
  await expect(solve(Day, 'aa\naa', { part: 2 })).rejects.toThrow(/fewer than three/);
});
