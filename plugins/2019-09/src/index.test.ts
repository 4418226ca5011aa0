import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const QUINE = '109,1,204,-1,1001,100,1,100,1008,100,16,101,1006,101,0,99';

test.each([
  ['3,0,104,203,104,0,99', '203,0', [expect.stringMatching(/faulty opcodes, first 203/)]],
  ['3,0,104,7,99', '7', undefined],
  [QUINE, QUINE, undefined],
  ['104,1125899906842624,99', '1125899906842624', undefined],
])('only a report of faulty opcodes is a warning: %s', async (text, part1, warnings) => {
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1, warnings });
});

test('a program with no output is refused', async () => {
  await expect(solve(Day, '3,0,99')).rejects.toThrow(/without an output/);
});
