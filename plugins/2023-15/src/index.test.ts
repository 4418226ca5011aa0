import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a replaced lens keeps its slot, and one that is put back goes last', async () => {
  expect((await solve(Day, 'rn=1,cm=2,rn=5')).part2).toBe('9');
  expect((await solve(Day, 'rn=1,cm=2,rn-,rn=5')).part2).toBe('12');
});

test('newlines are ignored, between steps and within one', async () => {
  expect(await solve(Day, 'rn=1,\nc\nm=2')).toEqual({ part1: String(30 + 47), part2: '5' });
});

test('a broken step is an error at its place', async () => {
  await expect(solve(Day, 'rn=1,\ncm=2,qp=')).rejects.toMatchObject({ line: 2, column: 6 });
});
