import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const hex = (bits) =>
  `${bits}000`
    .match(/.{4}/g)
    .map((nibble) => parseInt(nibble, 2).toString(16).toUpperCase())
    .join('');

test('a literal may pass 64 bits', async () => {
  expect(await solve(Day, hex(`011100${'11111'.repeat(19)}01111`))).toEqual({
    part1: '3',
    part2: String(2n ** 80n - 1n),
  });
});

test('nesting may be deep', async () => {
  expect(await solve(Day, hex(`${'001000100000000001'.repeat(15000)}00010000111`))).toEqual({
    part1: '15000',
    part2: '7',
  });
});

test('a transmission that is cut short is refused', async () => {
  await expect(solve(Day, 'D2FE')).rejects.toThrow(/cut short/);
});
