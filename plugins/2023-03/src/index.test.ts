import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a number can touch two gears, and counts once as a part', async () => {
  expect(await solve(Day, '2*10*3')).toEqual({ part1: '15', part2: '50' });
});

test('a number ends with its line, and a gear can have two that are equal', async () => {
  expect(await solve(Day, '..12\n7..*\n..12')).toEqual({ part1: '24', part2: '144' });
});
