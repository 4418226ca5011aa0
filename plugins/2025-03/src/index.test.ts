import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the first of two equal digits is taken, and the last battery never leads', async () => {
  expect(await solve(Day, '1818\n1129', { part: 1 })).toEqual({ part1: '117' });
});

test('a short bank is refused at its line', async () => {
  await expect(solve(Day, '123456789123\n12345')).rejects.toMatchObject({ line: 2 });
});
