// Sunny with a Chance of Asteroids: https://adventofcode.com/2019/day/5
// The computer is a library, since other days run on it too. The last output is the diagnostic code, and each
// one before it is a test's result, which is 0 unless the program is damaged.
import { Solution, type Input, type Integer } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';

export { allowsCut, generate } from './generate.js';

interface Program {
  readonly input: Input;
  readonly computer: Machine;
}

const AIR_CONDITIONER = 1;
const RADIATOR_CONTROLLER = 5;

export default class SunnyWithAChanceOfAsteroids extends Solution<Program> {
  static parseOnce = true;

  parse(input: Input): Program {
    return { input, computer: Machine.from(input, { maxSteps: 1e7 }) };
  }

  part1(program: Program): Integer {
    return diagnose(program, AIR_CONDITIONER);
  }

  part2(program: Program): Integer {
    return diagnose(program, RADIATOR_CONTROLLER);
  }
}

function diagnose({ input, computer }: Program, system: number): Integer {
  const run = computer.copy().send(system);
  const results = run.finish();
  const code = results.pop() ?? run.fail('the program halts without an output');
  const failed = results.findIndex((result) => result !== 0);
  if (failed >= 0) {
    input.warn(
      `test ${failed + 1} of system ${system} gives ${results[failed]}, not 0. Is the program damaged?`,
    );
  }
  return code;
}
