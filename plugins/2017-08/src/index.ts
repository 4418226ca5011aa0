// I Heard You Like Registers: https://adventofcode.com/2017/day/8
// One run answers both parts. A register holds 0 from the start, even if it is only ever tested.
import { add, int, letters, oneOf, Solution, type Input, type Integer } from '@adventkit/core';
import { DefaultMap, max } from '@adventkit/lib/collections';

export { generate } from './generate.js';

export const TESTS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a == b,
  '!=': (a, b) => a != b,
} satisfies Record<string, (a: Integer, b: number) => boolean>;

type Instruction = [
  name: string,
  operation: 'inc' | 'dec',
  amount: number,
  tested: string,
  test: keyof typeof TESTS,
  bound: number,
];

interface Register {
  value: Integer;
  highest: Integer;
}

export default class IHeardYouLikeRegisters extends Solution<Register[]> {
  static parseOnce = true;

  parse(input: Input): Register[] {
    const registers = new DefaultMap<string, Register>(() => ({ value: 0, highest: 0 }));
    for (const [name, operation, amount, tested, test, bound] of readProgram(input)) {
      const register = registers.get(name);
      if (!TESTS[test](registers.get(tested).value, bound)) continue;
      register.value = add(register.value, operation === 'inc' ? amount : -amount);
      if (register.value > register.highest) register.highest = register.value;
    }
    return [...registers.values()];
  }

  part1(registers: Register[]): Integer {
    return max(registers, ({ value }) => value);
  }

  part2(registers: Register[]): Integer {
    return max(registers, ({ highest }) => highest);
  }
}

export function readProgram(input: Input): Instruction[] {
  const comparison = oneOf('<', '<=', '>', '>=', '==', '!=');
  return input.each`${letters} ${oneOf('inc', 'dec')} ${int} if ${letters} ${comparison} ${int}`;
}
