import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test.each(['5 3 4 5 6', '5 6 4 3 2', '1 2 3 4 9', '1 2 5 3 4'])('one removal mends %s', async (report) => {
  expect(await solve(Day, report)).toEqual({ part1: '0', part2: '1' });
});

test('part 2 agrees with trying every removal', async () => {
  const rises = (levels) => levels.slice(1).every((level, i) => [1, 2, 3].includes(level - levels[i]));
  const isSafe = (levels) => rises(levels) || rises(levels.toReversed());
  const text = generate(new Random(1), 0.3);
  const reports = text.split('\n').map((line) => line.split(' ').map(Number));
  const safe = reports.filter((levels) => levels.some((_, i) => isSafe(levels.toSpliced(i, 1))));
  expect((await solve(Day, text)).part2).toBe(String(safe.length));
});
