import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('start and end may be on either side, and neither is visited twice', async () => {
  expect(await solve(Day, 'A-start\nend-A\nb-A')).toEqual({ part1: '2', part2: '3' });
});

test('there may be more caves than an integer has bits', async () => {
  const names = ['start', ...Array.from({ length: 70 }, (_, i) => 'x'.repeat(i + 1)), 'end'];
  const text = names
    .slice(1)
    .map((name, i) => `${names[i]}-${name}`)
    .join('\n');
  expect(await solve(Day, text)).toEqual({ part1: '1', part2: '1' });
});

test('big caves that touch are refused', async () => {
  await expect(solve(Day, 'start-A\nA-B\nB-end')).rejects.toThrow(/endless/);
});
