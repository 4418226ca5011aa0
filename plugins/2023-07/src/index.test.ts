import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('five jokers are the weakest five of a kind', async () => {
  expect(await solve(Day, 'JJJJJ 1\n22222 10\nAAAAK 100')).toEqual({ part1: '123', part2: '132' });
});

test('a hand that comes twice with different bids is refused', async () => {
  await expect(solve(Day, '23456 1\n23456 2')).rejects.toMatchObject({ line: 2 });
});

test('equal hands with equal bids win the same in either order', async () => {
  expect(await solve(Day, '23456 5\nAAAAA 100\n23456 5')).toEqual({ part1: '315', part2: '315' });
});
