import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('all may flash together within the steps of part 1', async () => {
  expect(await solve(Day, '98\n88')).toEqual({ part1: '40', part2: '1' });
});

test('octopuses that never agree are refused', async () => {
  await expect(solve(Day, '05', { part: 2 })).rejects.toThrow(/never all flash/);
});

test('a larger grid of digits is some other day', async () => {
  await expect(solve(Day, '12345678901\n12345678901')).rejects.toThrow(
    /at most 10 by 10 octopuses, found 11 by 2/,
  );
});
