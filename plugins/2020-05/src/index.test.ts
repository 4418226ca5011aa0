import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('two free seats are refused', async () => {
  await expect(solve(Day, 'FFFFFFBLLL\nFFFFFFBLRL\nFFFFFFBRLL')).rejects.toThrow(/several/);
});

test('a repeated pass gets a warning', async () => {
  const { warnings } = await solve(Day, 'FFFFFFBLLL\nFFFFFFBLLL', { part: 1 });
  expect(warnings).toEqual([expect.stringContaining('line 2')]);
});

test('in a cut input, only one seat may be missing', () => {
  expect(['FFFFFFBLLL\nFFFFFFBLRL', 'FFFFFFBLLL\nFFFFFFBLRL\nFFFFFFBRRR'].map(allowsCut)).toEqual([
    true,
    false,
  ]);
});
