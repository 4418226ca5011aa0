import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const START = 'value 61 goes to bot 0\nvalue 17 goes to bot 0\n';

test('chips are compared as numbers, and an output is not the bot of its number', async () => {
  const rules =
    'bot 0 gives low to output 0 and high to bot 1\nbot 1 gives low to output 1 and high to output 3';
  const text = `${START}value 7 goes to bot 1\nvalue 2 goes to output 2\n${rules}`;
  expect(await solve(Day, text)).toEqual({ part1: '0', part2: String(17 * 7 * 2) });
});

test('chips that go round for ever are refused', async () => {
  await expect(solve(Day, `${START}bot 0 gives low to bot 0 and high to bot 0`)).rejects.toThrow(
    /third chip/,
  );
});
