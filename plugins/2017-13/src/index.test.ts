import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('being caught in layer 0 costs nothing, but is not safe', async () => {
  expect(await solve(Day, '0: 3')).toEqual({ part1: '0', part2: '1' });
});

test('scanners with long periods are tested too', async () => {
  expect(await solve(Day, '0: 2\n1999999: 1000001', { part: 2 })).toEqual({ part2: '3' });
});

test.each(['3: 1', '0: 2\n1: 2'])('no delay passes %j', async (text) => {
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow(/every delay/);
});
