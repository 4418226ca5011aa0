import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('all who share the lead score', async () => {
  const text = [2, 4].map(
    (flight) => `R${flight} can fly 5 km/s for ${flight} seconds, but then must rest for 9 seconds.`,
  );
  expect(await solve(Day, text.join('\n'), { params: { seconds: 3 } })).toEqual({ part1: '15', part2: '3' });
});
