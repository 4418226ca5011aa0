import { solution } from '@adventkit/core';
import { testExamples } from './index.js';

const Day = solution({ part1: () => 1 });

test.each([[undefined], [{ default: Day }], [new Day()], [() => 1], ['2023-04']])('%p is no day', (given) => {
  expect(() => testExamples(given)).toThrow("takes the day's class first");
});

test.each([['examples.json'], [[{ text: '1', part1: 2 }]], [{ text: '1', part1: 2 }]])(
  '%j is not its options',
  (given) => {
    expect(() => testExamples(Day, given)).toThrow('reads examples.json');
  },
);
