import type { Integer } from '@adventkit/core';
import { checkNumber, checkOptions } from '../checks.js';
import { evaluate } from './opcodes.js';
import { checkProgram, REGISTERS, type Program } from './program.js';

/**
 * Does the work of a loop at once. It leaves the registers as the loop would, apart from the pointer's, and returns
 * the index of the next instruction. Or it changes nothing and returns `undefined`, and the loop is run.
 *
 * @example const clear: Shortcut = (registers) => { registers[1] = 0; return 7; };
 */
export type Shortcut = (registers: Integer[]) => number | undefined;

/**
 * How a `Device` starts, and how long it may run.
 *
 * @example new Device(program, { registers: [1, 0, 0, 0, 0, 0] })
 */
export interface DeviceOptions {
  /** By default, six zeros. */
  readonly registers?: readonly Integer[];
  /** Each under the index of the instruction where it starts. */
  readonly shortcuts?: Iterable<readonly [start: number, shortcut: Shortcut]>;
  /** The most steps in all, after which the program is refused. By default, 30 million. */
  readonly maxSteps?: number;
}

/**
 * The wrist device of 2018. A program that faults, or runs for too long, fails at its line.
 *
 * @example
 * const device = new Device(readProgram(input));
 * device.run();
 * device.registers[0];
 */
export class Device {
  /** The registers as they are now, which may be changed between runs. */
  readonly registers: Integer[];
  readonly #program: Program;
  readonly #shortcuts: (Shortcut | undefined)[];
  readonly #maxSteps: number;
  #next = 0;
  #steps = 0;

  constructor(program: Program, options: DeviceOptions = {}) {
    checkProgram('Device', program);
    checkOptions('Device', options, ['registers', 'shortcuts', 'maxSteps']);
    const { registers, shortcuts, maxSteps = 30_000_000 } = options;
    const byStart = new Map(shortcuts);
    this.registers = registers ? [...registers] : Array.from({ length: REGISTERS }, () => 0);
    this.#program = program;
    this.#shortcuts = program.instructions.map((_, index) => byStart.get(index));
    this.#maxSteps = maxSteps;
  }

  /** Runs until the program halts, or next arrives at the instruction `breakpoint`. It says whether it arrived. */
  run(breakpoint: number = -1): boolean {
    checkNumber("a Device's run", breakpoint, "an instruction's index");
    const { instructions } = this.#program;
    while (this.#next >= 0 && this.#next < instructions.length) {
      if (++this.#steps > this.#maxSteps) {
        instructions[this.#next]!.place.fail(
          `the program is still running here after ${this.#maxSteps} steps, in a loop that has no known shortcut`,
        );
      }
      this.#next = this.#takeShortcut() ?? this.#execute();
      if (this.#next === breakpoint && breakpoint >= 0) return true;
    }
    return false;
  }

  #takeShortcut(): number | undefined {
    const { pointer } = this.#program;
    const next = this.#shortcuts[this.#next]?.(this.registers);
    if (next !== undefined && pointer !== undefined) this.registers[pointer] = next - 1;
    return next;
  }

  #execute(): number {
    const { registers } = this;
    const { pointer, instructions } = this.#program;
    const { opcode, a, b, c, place } = instructions[this.#next]!;
    if (pointer !== undefined) registers[pointer] = this.#next;
    const value = evaluate(opcode, a, b, registers);
    if (value === undefined || c >= registers.length) {
      return place.fail(`this ${opcode} names a register past ${registers.length - 1}, which is the last`);
    }
    // Squaring in a loop would fill the memory long before the steps ran out.
    if (typeof value === 'bigint' && !Number.isFinite(Number(value)))
      place.fail('a register grows past 2^1024 here');
    registers[c] = value;
    return (c === pointer ? Number(value) : this.#next) + 1;
  }
}
