import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a failed test is a warning', async () => {
  expect(await solve(Day, '3,0,104,0,104,-4,104,77,99', { part: 1 })).toEqual({
    part1: '77',
    warnings: [expect.stringMatching(/test 2 of system 1 gives -4/)],
  });
});

test('a program with no output is refused', async () => {
  await expect(solve(Day, '3,0,99')).rejects.toThrow(/without an output/);
});
