import type { Input, Integer } from '@adventkit/core';
import { checkOptions, checkText, refuseExtra } from '../checks.js';
import { inputOf } from '../input-of.js';
import { Memory } from './memory.js';
import { Processor } from './processor.js';
import { readProgram } from './program.js';
import { wordFrom } from './word.js';

/**
 * The limits of a machine.
 *
 * @example
 * Machine.from(input, { maxSteps: Infinity });
 */
export interface MachineOptions {
  /**
   * How many instructions it may run, over all calls, before it rejects the program: by default 10^8. A copy
   * starts with what is left. Storing a bigint, or to a far address, counts as many steps, since it is as slow.
   */
  readonly maxSteps?: number;
}

/**
 * The outputs of a program that speaks ASCII.
 *
 * @example
 * const { text, values } = droid.sendLines('NOT A J', 'WALK').runText();
 */
export interface Printout {
  /** The outputs from 0 to 127, as characters. */
  readonly text: string;
  /** The other outputs, which is how such a program gives its answer. */
  readonly values: Integer[];
}

/**
 * The Intcode computer of 2019. Every value that it gives is a number if that is safe and a bigint if not, so
 * `===` works on them. A program that faults gets an `InputError` at its instruction.
 *
 * @example
 * const drone = Machine.from(input);
 * const isPulled = drone.copy().send(x, y).nextInt() === 1;
 */
export class Machine {
  readonly #processor: Processor;

  private constructor(processor: Processor) {
    if (!(processor instanceof Processor)) throw new TypeError('make a machine with Machine.from(input)');
    this.#processor = processor;
  }

  /** Loads a program of integers between commas. */
  static from(source: Input | string, options: MachineOptions = {}): Machine {
    const program = inputOf('Machine.from', source);
    checkOptions('Machine.from', options, ['maxSteps']);
    const { maxSteps = 1e8 } = options;
    if (!(maxSteps >= 0 && Math.floor(maxSteps) === maxSteps)) {
      throw new RangeError(`maxSteps must be a whole number from 0, or Infinity, but it is ${maxSteps}`);
    }
    return new Machine(new Processor(program, Memory.of(readProgram(program)), maxSteps));
  }

  /** Whether it has run to a halt. */
  get isHalted(): boolean {
    return this.#processor.stop === 'halted';
  }

  /** Whether it has paused for an input, and has been sent none since. */
  get isWaiting(): boolean {
    return this.#processor.stop === 'waiting';
  }

  /** An independent machine in the same state, queued inputs included. */
  copy(): Machine {
    return new Machine(this.#processor.copy());
  }

  /** The word at an address. One that was never written is 0. */
  read(address: Integer): Integer {
    return this.#processor.memory.read(addressFrom(address));
  }

  /** Changes the word at an address. */
  write(address: Integer, value: Integer): this {
    this.#processor.memory.write(addressFrom(address), wordFrom(value, 'word'));
    return this;
  }

  /** Queues inputs. It runs nothing. */
  send(...values: Integer[]): this {
    for (const value of values) this.#processor.queue(wordFrom(value, 'input'));
    return this;
  }

  /** Queues lines of ASCII, each with a newline after it. */
  sendLines(...lines: string[]): this {
    for (const line of lines) {
      checkText('sendLines', line, 'each line as a string');
      if (/\P{ASCII}/u.test(line)) throw new RangeError(`Intcode takes ASCII, not ${JSON.stringify(line)}`);
      for (const character of line.concat('\n')) this.#processor.queue(character.charCodeAt(0));
    }
    return this;
  }

  /** Runs to the next output. It gives `undefined` if the program halts or waits for an input first. */
  next(): Integer | undefined {
    return this.#processor.advance();
  }

  /** Runs to the next output, and rejects the program unless there is one and it is a safe number. */
  nextInt(): number {
    const value = this.next();
    if (value !== undefined) return this.#small(value);
    return this.fail(`expected an output, but the program ${this.isHalted ? 'halts' : 'waits for an input'}`);
  }

  /** Runs until the program halts or waits for an input, and gives the outputs on the way. */
  run(): Integer[];
  run(extra?: unknown): Integer[] {
    if (extra !== undefined) refuseExtra('run', 'Give it inputs first: machine.send(1).run()');
    const outputs: Integer[] = [];
    for (let value; (value = this.next()) !== undefined;) outputs.push(value);
    return outputs;
  }

  /** As `run`, but it rejects a program whose outputs are not all safe numbers. */
  runInts(): number[] {
    const outputs: number[] = [];
    for (let value; (value = this.next()) !== undefined;) outputs.push(this.#small(value));
    return outputs;
  }

  /** As `run`, with the outputs read as ASCII. */
  runText(): Printout {
    let text = '';
    const values: Integer[] = [];
    for (let value; (value = this.next()) !== undefined;) {
      if (typeof value === 'number' && value >= 0 && value < 128) text += String.fromCharCode(value);
      else values.push(value);
    }
    return { text, values };
  }

  /** As `run`, but it rejects a program that waits for an input instead of halting. */
  finish(): Integer[] {
    const outputs = this.run();
    return this.isHalted ? outputs : this.fail('expected the program to halt, but it waits for an input');
  }

  /** Rejects the program, pointing to the instruction that it has reached. */
  fail(message: string): never {
    return this.#processor.fail(message);
  }

  #small(value: Integer): number {
    return typeof value === 'number' ? value : this.fail(`the output ${value} is too large for a number`);
  }
}

function addressFrom(address: Integer): Integer {
  if (address < 0) throw new RangeError(`an Intcode address cannot be negative, but it is ${address}`);
  return wordFrom(address, 'address');
}
