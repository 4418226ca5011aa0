import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const computer = (a, program) => `Register A: ${a}\nRegister B: 0\nRegister C: 0\n\nProgram: ${program}`;

test('the value from part 2 makes the program print itself', async () => {
  expect((await solve(Day, computer(2024, '0,3,5,4,3,0'))).part2).toBe('117440');
  expect((await solve(Day, computer(117440, '0,3,5,4,3,0'))).part1).toBe('0,3,5,4,3,0');
});

test.each([
  ['3,0', 1, /does not halt/],
  ['5,7', 1, /not a combo operand/],
  ['5,4,3', 1, /no operand/],
  ['0,1,5,4,3,0', 2, /needs one loop/],
  ['0,3,5,1,3,0', 2, /no value of A/],
] as const)('%s is refused in part %d', async (program, part, message) => {
  await expect(solve(Day, computer(9, program), { part })).rejects.toThrow(message);
});
