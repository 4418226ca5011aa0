// Sensor Boost: https://adventofcode.com/2019/day/9
// The computer is a library, since other days run on it too. In its test mode, BOOST lists the opcodes that seem
// faulty before its keycode. A program that never asks for a mode is not BOOST, and all its outputs are the answer.
import { Solution, type Input } from '@adventkit/core';
import { Machine } from '@adventkit/lib/intcode';

/** A cut would move the program's addresses. */
export const allowsCut = false;

interface Program {
  readonly input: Input;
  readonly computer: Machine;
}

const TEST = 1;
const BOOST = 2;

export default class SensorBoost extends Solution<Program> {
  static parseOnce = true;

  parse(input: Input): Program {
    return { input, computer: Machine.from(input, { maxSteps: 2e7 }) };
  }

  part1(program: Program): string {
    return run(program, TEST);
  }

  part2(program: Program): string {
    return run(program, BOOST);
  }
}

function run({ input, computer }: Program, mode: number): string {
  const machine = computer.copy();
  const outputs = machine.run();
  const takesMode = machine.isWaiting;
  while (machine.isWaiting) for (const output of machine.send(mode).run()) outputs.push(output);
  if (outputs.length === 0) machine.fail('the program halts without an output');
  if (mode === TEST && takesMode && outputs.length > 1) {
    input.warn(`the program reports faulty opcodes, first ${outputs[0]}. Is it damaged?`);
  }
  return outputs.join();
}
