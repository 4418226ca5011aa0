import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  '0',
  '22',
  '2111',
  '23222',
  '4444',
  '2111' + '2'.repeat(11),
  '9081726354',
  '3'.repeat(111) + '213',
])('the pieces of %s grow as the whole does', async (text) => {
  let digits = text;
  for (let round = 0; round < 16; round++)
    digits = digits.replace(/(.)\1*/g, (run) => run.length + run.charAt(0));
  expect(await solve(Day, text, { part: 1, params: { rounds1: 16 } })).toEqual({
    part1: String(digits.length),
  });
});
