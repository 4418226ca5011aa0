import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

const OPERATIONS = {
  add: (a, b) => a + b,
  mul: (a, b) => a * b,
  div: (a, b) => Math.trunc(a / b),
  mod: (a, b) => a % b,
  eql: (a, b) => Number(a === b),
};

function isValid(program, model) {
  const registers = { w: 0, x: 0, y: 0, z: 0 };
  const digits = [...model].map(Number);
  for (const [name, target, operand] of program.split('\n').map((line) => line.split(' '))) {
    registers[target] =
      name === 'inp'
        ? digits.shift()
        : OPERATIONS[name](registers[target], registers[operand] ?? Number(operand));
  }
  return registers.z === 0;
}

test.each([1, 2, 3, 4])('the program itself accepts both answers, for seed %i', async (seed) => {
  const program = generate(new Random(seed));
  const { part1, part2 } = await solve(Day, program);
  expect([part1, part2, '9'.repeat(14)].map((model) => isValid(program, model))).toEqual([true, true, false]);
});

test.each([
  [/add y 25/, 'add y 24', /expected "add y 25"/],
  [/add x 1\d/, 'add x 9', /always pushes/],
  [/add y w\nadd y \d+/, 'add y w\nadd y 17', /base 26/],
  [/add x -\d+/, 'add x -30', /no model number/],
  [/\nadd z y$/, '', /14 blocks/],
])('a program is refused with %s changed', async (from, to, message) => {
  await expect(solve(Day, generate(new Random(1)).replace(from, to))).rejects.toThrow(message);
});

test('extra spaces and signs in an instruction change nothing', async () => {
  const program = generate(new Random(1));
  const loose = program.replaceAll(' ', '  ').replaceAll('25', '+25');
  expect(await solve(Day, loose)).toEqual(await solve(Day, program));
});
