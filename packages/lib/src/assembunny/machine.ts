import { add, type Input, type Integer } from '@adventkit/core';
import { checkNumber, checkOptions } from '../checks.js';
import { inputOf } from '../input-of.js';
import {
  isRegister,
  readProgram,
  REGISTERS,
  toggled,
  type Instruction,
  type Program,
} from './instruction.js';
import { finishLoop, loopAt, type Loop } from './loop.js';

/**
 * A value for each register.
 *
 * @example
 * const { a }: Registers = computer.finish();
 */
export type Registers = Record<'a' | 'b' | 'c' | 'd', Integer>;

/**
 * The limits of a computer.
 *
 * @example
 * Assembunny.from(input, { maxSteps: Infinity });
 */
export interface AssembunnyOptions {
  /**
   * How many instructions it may run, over all calls and restarts, before it rejects the program: by default 10^8.
   * A toggle, or a loop that is taken at once, counts as many steps, since it is as slow.
   */
  readonly maxSteps?: number;
}

const SLOW_STEP = 50;

/** A loop that squares a register would otherwise fill the memory in a few turns. */
const MOST_BITS = 4096;

/**
 * The computer of 2016, days 12, 23 and 25, with exact registers. A loop that only adds or multiplies is taken at
 * once, wherever it is and whatever its registers, and the rest is run step by step. A program that does not end
 * gets an `InputError` at its instruction.
 *
 * @example
 * const { a } = Assembunny.from(input).restart({ c: 1 }).finish();
 */
export class Assembunny {
  readonly #source: Input;
  readonly #program: Program;
  #stepsLeft: number;
  #code: Instruction[] = [];
  #memory: Integer[] = [];
  #pointer = 0;
  /** What each backward jump was found to close, since the last toggle. */
  #loops: (Loop | null | undefined)[] = [];

  private constructor(source: Input, maxSteps: number) {
    if (maxSteps === undefined) throw new TypeError('make a computer with Assembunny.from(input)');
    this.#source = source;
    this.#program = readProgram(source);
    this.#stepsLeft = maxSteps;
    this.restart();
  }

  /** Loads a program, with every register at 0. */
  static from(program: Input | string, options: AssembunnyOptions = {}): Assembunny {
    checkOptions('Assembunny.from', options, ['maxSteps']);
    const { maxSteps = 1e8 } = options;
    checkNumber('Assembunny.from', maxSteps, 'a number as `maxSteps`');
    return new Assembunny(inputOf('Assembunny.from', program), maxSteps);
  }

  /** A text that is the same at two moments only if the program goes on from them in the same way. */
  get state(): string {
    const operations = this.#code.map(({ operation }) => operation).join('');
    return `${this.#pointer} ${this.#memory.slice(0, REGISTERS.length).join()} ${operations}`;
  }

  /** Goes back to the start of the program as it was loaded, with these registers and the rest at 0. */
  restart(registers: Partial<Registers> = {}): this {
    checkOptions('restart', registers, ['a', 'b', 'c', 'd']);
    this.#code = [...this.#program.instructions];
    this.#memory = [...this.#program.memory];
    // Adding makes a small bigint a number, so that 0 has one form.
    REGISTERS.forEach((name, place) => (this.#memory[place] = add(registers[name] ?? 0, 0)));
    this.#pointer = 0;
    this.#loops = [];
    return this;
  }

  /** Runs to the next output. It gives `undefined` if the program halts first. */
  next(): Integer | undefined {
    const [code, memory] = [this.#code, this.#memory];
    while (this.#pointer >= 0 && this.#pointer < code.length) {
      if (--this.#stepsLeft < 0)
        this.fail('the program is still running at its limit of steps. Does it loop for ever?');
      const { operation, x, y } = code[this.#pointer]!;
      const value = memory[x]!;
      if (operation === 'jnz') {
        this.#pointer += value === 0 ? 1 : this.#jump(Number(memory[y]));
        continue;
      }
      if (operation === 'tgl') this.#toggle(this.#pointer + Number(value));
      this.#pointer++;
      if (operation === 'out') return value;
      if (operation === 'tgl' || !isRegister(y)) continue;
      memory[y] = operation === 'cpy' ? value : add(value, operation === 'inc' ? 1 : -1);
    }
    return undefined;
  }

  /** Runs until the program halts, past any outputs, and gives the registers. */
  finish(): Registers {
    while (this.next() !== undefined);
    const [a, b, c, d] = this.#memory;
    return { a: a!, b: b!, c: c!, d: d! };
  }

  /** Rejects the program, pointing to the instruction that it has reached. */
  fail(message: string): never {
    return this.#source.record(Math.max(Math.min(this.#pointer, this.#code.length - 1), 0)).fail(message);
  }

  /** How far a jump that is taken moves the pointer, which is past its loop if that can be finished at once. */
  #jump(offset: number): number {
    if (offset > 0) return offset;
    const at = this.#pointer;
    if (this.#loops[at] === undefined) this.#loops[at] = loopAt(this.#code, this.#memory, at) ?? null;
    const loop = this.#loops[at];
    if (offset === 0 || (loop && !finishLoop(loop, this.#memory))) this.fail('this loop never ends');
    if (!loop) return offset;
    this.#stepsLeft -= SLOW_STEP;
    if (this.#memory.some((value) => typeof value === 'bigint' && BigInt.asIntN(MOST_BITS, value) !== value))
      this.fail(`a register has grown past ${MOST_BITS} bits. Does the program loop for ever?`);
    return 1;
  }

  #toggle(target: number): void {
    const instruction = this.#code[target];
    if (!instruction) return;
    this.#code[target] = toggled(instruction);
    this.#loops = [];
    this.#stepsLeft -= SLOW_STEP;
  }
}
