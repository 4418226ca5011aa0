import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const night = '[1518-03-01 00:00] Guard #7 begins shift\n[1518-03-01 00:05] falls asleep';

test('a guard is awake in the minute of waking', async () => {
  expect(await solve(Day, `${night}\n[1518-03-01 00:06] wakes up`)).toEqual({ part1: '35', part2: '35' });
});

test('a tie and a nap with no end are refused', async () => {
  await expect(solve(Day, `${night}\n[1518-03-01 00:07] wakes up`)).rejects.toThrow(
    /no one guard and minute/,
  );
  await expect(solve(Day, night)).rejects.toThrow(/does not wake/);
});
