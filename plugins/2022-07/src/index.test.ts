import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a directory that is listed twice counts once', async () => {
  const text = '$ cd /\n$ cd a\n$ ls\n7 x\n$ cd /\n$ cd a\n$ ls\n7 x';
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '14' });
});

test('sizes pass up through every level', async () => {
  expect(await solve(Day, '$ cd a\n$ cd a\n$ cd a\n$ ls\n7 x', { part: 1 })).toEqual({ part1: '28' });
});
