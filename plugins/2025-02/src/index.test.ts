import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a single digit does not repeat, and an id counts once', async () => {
  expect(await solve(Day, '0-11,11-12,222222-222222')).toEqual({ part1: '222233', part2: '222233' });
});

test('a range of several lengths agrees with a test of each id', async () => {
  const ids = Array.from({ length: 12_000 }, (_, index) => index + 1);
  const total = (shape) => String(ids.filter((id) => shape.test(String(id))).reduce((a, b) => a + b));
  expect(await solve(Day, '1-12000')).toEqual({ part1: total(/^(.+)\1$/), part2: total(/^(.+)\1+$/) });
});

test('a sum may pass 2^53', async () => {
  const { part1 } = await solve(Day, '9000000090000000-9000000190000001');
  expect(part1).toBe('18000000280000001');
});
