import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a count may have several digits, and the total may pass 2^53', async () => {
  const text = [
    'shiny gold bags contain 1000000001 dark red bags.',
    'dark red bags contain 1000000000 dark tan bags.',
    'dark tan bags contain no other bags.',
  ].join('\n');
  expect(await solve(Day, text)).toEqual({ part1: '0', part2: '1000000002000000001' });
});

test('a bag that holds itself is refused', async () => {
  await expect(solve(Day, 'shiny gold bags contain 1 shiny gold bag.')).rejects.toThrow(/itself/);
});
