import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('an entry of 0 names no child', async () => {
  expect(await solve(Day, '1 2 0 1 5 0 1')).toEqual({ part1: '6', part2: '5' });
});

test('a value that doubles at every level stays exact', async () => {
  expect(await solve(Day, `${'1 2 '.repeat(70)}0 1 3${' 1 1'.repeat(70)}`)).toEqual({
    part1: '143',
    part2: String(3n << 70n),
  });
});

test('too few numbers and too many are refused', async () => {
  await expect(solve(Day, '1 1 0 1 5')).rejects.toThrow(/unfinished/);
  await expect(solve(Day, '0 1 5 5')).rejects.toThrow(/has ended/);
});

test('the error points at the first spare number, even after spaces', async () => {
  await expect(solve(Day, '  0 1 5 7')).rejects.toMatchObject({ column: 9 });
});
