import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a switch lasts past the end of its line', async () => {
  expect(await solve(Day, "mul(2,3)don't()\nmul(4,5)do()mul(1,1)")).toEqual({ part1: '27', part2: '7' });
});

test('spaces, signs and a fourth digit break an instruction', async () => {
  expect((await solve(Day, 'mul(1000,2)mul(2, 3)mul(-2,3)mul(mul(7,1)')).part1).toBe('7');
});
