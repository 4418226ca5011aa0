import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('the unknown may be on the right of a subtraction, a division and the root', async () => {
  const text = 'root: a + b\na: 4\nb: c / d\nc: 24\nd: e - humn\ne: 13\nhumn: 1';
  expect(await solve(Day, text)).toEqual({ part1: '6', part2: '7' });
});

test('part 2 ignores the number that the file gives the human', async () => {
  const text = 'root: a + b\na: humn / b\nb: 3\nhumn: 1';
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: '9' });
  await expect(solve(Day, text, { part: 1 })).rejects.toMatchObject({ line: 2 });
});

test.each([
  ['root: a + a\na: root + root', /for itself/],
  ['root: humn + humn\nhumn: 1', /one side only/],
])('%j is refused', async (text, message) => {
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow(message);
});

test.each([0.002, 0.02, 1])('at scale %d, only the human yells a generated number over 999', (scale) => {
  expect(generate(new Random(1), scale)).not.toMatch(/(?<!humn): \d{4}/);
});
