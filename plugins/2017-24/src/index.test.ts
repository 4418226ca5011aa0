import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a component can come twice, and a bridge can pass a port again', async () => {
  expect(await solve(Day, '0/0\n1/0\n1/1\n1/1\n1/2\n2/1\n1/9')).toEqual({ part1: '21', part2: '21' });
});
