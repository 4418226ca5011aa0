import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('white space is ignored, even in the data of a marker', async () => {
  expect(await solve(Day, 'A (3x2)B\nCD E')).toEqual({ part1: '8', part2: '8' });
});

test('deep markers give an exact length', async () => {
  let text = 'A';
  for (let depth = 0; depth < 30; depth++) text = `(${text.length}x7)${text}`;
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: String(7n ** 30n) });
});

test.each([
  ['(5x2)AB', /cut short/],
  ['(6x2)(2x2)AB', /marker round it/],
])('%s is refused', (text, message) => expect(solve(Day, text)).rejects.toThrow(message));
