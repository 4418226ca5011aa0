// Go With The Flow: https://adventofcode.com/2018/day/19
// Real programs work out a number, and then sum its divisors by trying every pair of factors. That loop is recognised
// by its shape, wherever it is and whichever registers it uses, and done at once. Everything else is run.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { Device, readProgram, type Program, type Shortcut } from '@adventkit/lib/device';
import { divisorShortcuts } from './divisor-loop.js';

export { allowsCut, generate } from './generate.js';

interface Process {
  readonly program: Program;
  readonly shortcuts: [number, Shortcut][];
}

export default class GoWithTheFlow extends Solution<Process> {
  static parseOnce = true;

  parse(input: Input): Process {
    const program = readProgram(input);
    return { program, shortcuts: divisorShortcuts(program) };
  }

  part1(background: Process): Integer {
    return run(background, 0);
  }

  part2(background: Process): Integer {
    return run(background, 1);
  }
}

function run({ program, shortcuts }: Process, first: number): Integer {
  const device = new Device(program, { registers: [first, 0, 0, 0, 0, 0], shortcuts });
  device.run();
  return device.registers[0]!;
}
