import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a lone tile fades, and a floor may start white', async () => {
  expect(await solve(Day, 'nw')).toEqual({ part1: '1', part2: '0' });
  expect(await solve(Day, 'w\nnwsw')).toEqual({ part1: '0', part2: '0' });
});
