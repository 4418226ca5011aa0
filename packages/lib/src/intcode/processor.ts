import { add, multiply, type Input, type Integer } from '@adventkit/core';
import { narrow } from '../numbers/exact.js';
import { Mode, Opcode } from './instruction.js';
import { NEAR, type Memory } from './memory.js';
import { failAt } from './program.js';
import { sprint, type Registers } from './sprint.js';

/** Roughly what a write to a far address costs, in ordinary steps. */
const FAR_WRITE = 64;

const PLACES = [0, 100, 1000, 10_000];

/** The whole instruction set, exact at any size. It leaves the ordinary instructions to `sprint`. */
export class Processor implements Registers {
  readonly memory: Memory;
  pointer: Integer = 0;
  base: Integer = 0;
  stepsLeft: number;
  inputs: Integer[] = [];
  inputsTaken = 0;
  /** Why the last `advance` gave no output. */
  stop: 'halted' | 'waiting' | undefined;
  readonly #source: Input;
  readonly #maxSteps: number;
  /** The digits of the current instruction that mean anything. */
  #instruction = 0;

  constructor(source: Input, memory: Memory, maxSteps: number) {
    this.#source = source;
    this.memory = memory;
    this.stepsLeft = this.#maxSteps = maxSteps;
  }

  copy(): Processor {
    const copy = new Processor(this.#source, this.memory.copy(), this.#maxSteps);
    copy.pointer = this.pointer;
    copy.base = this.base;
    copy.stepsLeft = this.stepsLeft;
    copy.stop = this.stop;
    copy.inputs = this.inputs.slice(this.inputsTaken);
    return copy;
  }

  queue(value: Integer): void {
    if (this.inputsTaken === this.inputs.length) {
      this.inputs = [value];
      this.inputsTaken = 0;
    } else this.inputs.push(value);
    if (this.stop === 'waiting') this.stop = undefined;
  }

  /** Runs to the next output. Without one, the pointer stays at the instruction that halts or waits. */
  advance(): Integer | undefined {
    this.stop = undefined;
    for (;;) {
      const output = sprint(this.memory.words, this);
      if (output !== undefined) return output;
      const word = this.memory.read(this.pointer);
      this.#instruction = lastDigits(word);
      const opcode = (this.#instruction | 0) % 100;

      if (opcode === Opcode.Halt) this.stop = 'halted';
      else if (opcode === Opcode.Input && this.inputsTaken === this.inputs.length) this.stop = 'waiting';
      if (this.stop) return undefined;

      if (--this.stepsLeft < 0) {
        this.fail(
          `the program has not halted in ${this.#maxSteps} steps, the limit of maxSteps. Is it this day's program, and whole?`,
        );
      }
      if (opcode === Opcode.Output) return this.#takeOnlyValue();
      this.#perform(opcode);
    }
  }

  fail(message: string): never {
    return failAt(this.#source, this.pointer, message);
  }

  #perform(opcode: Opcode): void {
    switch (opcode) {
      case Opcode.Add:
        return this.#store(3, narrow(add(this.#value(1), this.#value(2))));
      case Opcode.Multiply:
        return this.#store(3, narrow(multiply(this.#value(1), this.#value(2))));
      case Opcode.Input:
        return this.#store(1, this.inputs[this.inputsTaken++]!);
      case Opcode.JumpIfTrue:
        return this.#jumpIf(this.#value(1) !== 0);
      case Opcode.JumpIfFalse:
        return this.#jumpIf(this.#value(1) === 0);
      case Opcode.LessThan:
        return this.#store(3, Number(this.#value(1) < this.#value(2)));
      case Opcode.Equals:
        return this.#store(3, Number(this.#value(1) === this.#value(2)));
      case Opcode.AdjustBase:
        this.base = narrow(add(this.base, this.#takeOnlyValue()));
        return;
      default:
        this.fail(`${opcode} is not an opcode`);
    }
  }

  #ahead(distance: number): Integer {
    return add(this.pointer, distance);
  }

  #mode(parameter: number): Mode {
    return ((this.#instruction / PLACES[parameter]!) | 0) % 10;
  }

  /** Where a parameter's value is. An immediate one is at the parameter's own address. */
  #address(parameter: number): Integer {
    const mode = this.#mode(parameter);
    const own = this.#ahead(parameter);
    if (mode === Mode.Immediate) return own;
    if (mode > Mode.Relative) this.fail(`${mode} is not a parameter mode`);
    const word = this.memory.read(own);
    return this.#checked(mode === Mode.Relative ? narrow(add(word, this.base)) : word);
  }

  #checked(address: Integer): Integer {
    return address >= 0 ? address : this.fail(`${address} is not an address`);
  }

  #value(parameter: number): Integer {
    return this.memory.read(this.#address(parameter));
  }

  #takeOnlyValue(): Integer {
    const value = this.#value(1);
    this.pointer = this.#ahead(2);
    return value;
  }

  /** Writes through an instruction's last parameter, and moves past it. */
  #store(parameter: number, value: Integer): void {
    if (this.#mode(parameter) === Mode.Immediate) {
      this.fail('an instruction cannot write to an immediate parameter');
    }
    const address = this.#address(parameter);
    this.memory.write(address, value);
    this.pointer = this.#ahead(parameter + 1);
    // At one step each, a loop that doubles a number or fills the far addresses would outlast any limit.
    if (typeof value === 'bigint') this.stepsLeft -= 4 * value.toString(16).length;
    if (address >= NEAR) this.stepsLeft -= FAR_WRITE;
  }

  #jumpIf(condition: boolean): void {
    this.pointer = condition ? this.#checked(this.#value(2)) : this.#ahead(3);
  }
}

/** A word's last five digits. Most have no more, and the remainder of a float is slow. */
function lastDigits(word: Integer): number {
  if (typeof word === 'bigint') return Number(word % 100_000n);
  return Math.abs(word) < 100_000 ? word : word % 100_000;
}
