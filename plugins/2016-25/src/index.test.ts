import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { transmitter } from './transmitter.js';
import Day from './index.js';

testExamples(Day);

test.each([
  [1, 1],
  [2, 5],
  [3, 3],
  [4, 9],
  [5, 30],
])('the short cut for %i by %i agrees with running the program', async (rows, columns) => {
  const text = transmitter(rows, columns).join('\n');
  expect(await solve(Day, text)).toEqual(await solve(Day, `${text}\ninc a`));
});

test('a program that differs in one line is run', async () => {
  expect(await solve(Day, transmitter(3, 2).with(0, 'cpy 4 d').join('\n'))).toEqual({ part1: '1' });
});

test('a signal that stops after a while is no clock', async () => {
  const text = 'cpy 50 b\ndec a\nout 0\nout 1\njnz a -2\ndec b\njnz b -4';
  expect(await solve(Day, text)).toEqual({ part1: '2' });
});
