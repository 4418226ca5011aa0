import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('a directory that is listed twice counts once', async () => {
  const text = '$ cd /\n$ cd a\n$ ls\n7 x\n$ cd /\n$ cd a\n$ ls\n7 x';
  expect(await solve(Day, text, { part: 1 })).toMatchObject({ part1: '14' });
});

test('sizes pass up through every level', async () => {
  expect(await solve(Day, '$ cd a\n$ cd a\n$ cd a\n$ ls\n7 x', { part: 1 })).toMatchObject({ part1: '28' });
});

test.each([
  ['$ cd /\n$ ls\n5 x\n$ cd a\n$ ls\n7 y', 'no listing has this directory'],
  ['$ cd /\n$ ls\ndir a\n5 x', 'never listed'],
  ['$ cd /\n$ ls\n5 x\n$ ls\n7 y', 'listed again'],
])('a session that has lost lines gets a warning: %j', async (text, warning) => {
  expect((await solve(Day, text, { part: 1 })).warnings).toEqual([expect.stringContaining(warning)]);
});

test('in a cut input, a directory must be listed when it is entered', () => {
  expect(
    ['$ cd /\n$ ls\ndir a\n$ cd a\n$ ls\n5 x', '$ cd /\n$ ls\ndir a\n$ cd a\n5 x'].map(allowsCut),
  ).toEqual([true, false]);
});
