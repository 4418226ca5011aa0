import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a damaged spring outside every group rules a layout out', async () => {
  expect(await solve(Day, '#.?.# 1\n?#?? 2', { part: 1 })).toEqual({ part1: '2' });
});

test('it is exact past 2^53', async () => {
  // 25 single springs among 154 unknown ones: 130 choose 25.
  let ways = 1n;
  for (let k = 1n; k <= 25n; k++) ways = (ways * (131n - k)) / k;
  expect(await solve(Day, `${'?'.repeat(30)} 1,1,1,1,1`, { part: 2 })).toEqual({ part2: String(ways) });
});
