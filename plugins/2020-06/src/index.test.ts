import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('what nobody shares stays unshared, and a final newline is no person', async () => {
  expect(await solve(Day, 'a\nb\nb\n\nzy\nz\n')).toEqual({ part1: '4', part2: '1' });
});
