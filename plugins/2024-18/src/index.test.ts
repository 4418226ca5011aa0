import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const params = { size: 3, fallen: 1 };

test.each([
  ['no byte is beside the start', '2,0\n1,1\n0,2', '0,2'],
  ['one byte is beside the start', '1,0\n1,1\n1,2\n2,1', '1,2'],
  ['a byte falls twice', '1,0\n0,1\n2,1\n1,0', '0,1'],
  ['a byte falls on the start', '1,1\n0,0\n2,0', '0,0'],
  ['a byte falls on the exit', '1,1\n2,2\n2,0', '2,2'],
])('%s', async (_, text, part2) => {
  expect(await solve(Day, text, { params })).toEqual({ part1: '4', part2 });
});

test('too few bytes are refused', async () => {
  await expect(solve(Day, '1,1', { params })).rejects.toThrow(/never cut off/);
  await expect(solve(Day, '1,1')).rejects.toThrow(/1024 bytes or more/);
});
