import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

const rules = (...pairs) =>
  pairs.map(([a, b]) => `Step ${a} must be finished before step ${b} can begin.`).join('\n');

test('a sixth step waits for a worker', async () => {
  expect(await solve(Day, rules('AG', 'BG', 'CG', 'DG', 'EG', 'FG'))).toEqual({
    part1: 'ABCDEFG',
    part2: '194',
  });
});

test('a cycle is refused', async () => {
  await expect(solve(Day, rules('AB', 'BC', 'CB'))).rejects.toThrow(/wait for each other/);
});

test('in a cut input, there is one last step', () => {
  const rule = (a: string, b: string) => `Step ${a} must be finished before step ${b} can begin.`;
  expect(
    [`${rule('A', 'C')}\n${rule('B', 'C')}`, `${rule('A', 'C')}\n${rule('B', 'D')}`].map(allowsCut),
  ).toEqual([true, false]);
});
