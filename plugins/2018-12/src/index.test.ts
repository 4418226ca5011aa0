import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a steady change in the sum is not a steady pattern', async () => {
  // A lone plant slides right and dies when it nears a pair that stands still.
  const text = `initial state: #${'.'.repeat(40)}##\n\n.#... => #\n..##. => #\n.##.. => #`;
  expect(await solve(Day, text)).toEqual({ part1: '103', part2: '83' });
});

test('a pattern may take two generations to repeat, and move left', async () => {
  const text = 'initial state: #\n\n..#.. => #\n...#. => #\n...## => #';
  expect(await solve(Day, text)).toEqual({ part1: '-20', part2: '-50000000000' });
});
