import { refuse } from '@adventkit/core';
import { Operation, REGISTERS, type Program } from './program.js';
import { sortOn, STEPS_A_TURN } from './sorting.js';

/** One running copy of a program. */
export class Tablet {
  readonly sent: number[] = [];
  readonly #program: Program;
  readonly #cells: Float64Array;
  readonly #mostSteps: number;
  #at = 0;
  #received = 0;
  #steps = 0;

  constructor(program: Program, id: number, mostSteps: number) {
    this.#program = program;
    this.#cells = new Float64Array(program.cells);
    this.#cells[REGISTERS.indexOf('p')] = id;
    this.#mostSteps = mostSteps;
  }

  /** The value that the waiting `rcv` names. */
  get operand(): number {
    return this.#cells[this.#program.instructions[this.#at]!.x]!;
  }

  /** Runs until it ends or needs more than all that it was ever sent, and says whether it is waiting. */
  run(inbox: readonly number[]): boolean {
    const cells = this.#cells;
    const mostSteps = this.#mostSteps;
    const { instructions, sortsAt } = this.#program;
    let at = this.#at;
    let steps = this.#steps;
    for (; at >= 0 && at < instructions.length; steps++) {
      const { operation, x, y } = instructions[at]!;
      if (steps > mostSteps)
        this.fail(
          `the program is still running after ${mostSteps} steps. If it does end, raise mostSteps`,
          at,
        );
      let value = cells[y]!;
      switch (operation) {
        case Operation.Jump:
          // A jump is cut to the program's length, which keeps the position a small integer.
          at += cells[x]! > 0 ? (Math.abs(value) < instructions.length ? value | 0 : instructions.length) : 1;
          continue;
        case Operation.Send:
          this.sent.push(cells[x]!);
          at++;
          continue;
        case Operation.Receive:
          if (this.#received === inbox.length) return this.#pause(at, steps, true);
          if (at === sortsAt) {
            const turns = sortOn(cells, inbox, this.#received, this.sent);
            this.#received += turns;
            steps += STEPS_A_TURN * turns;
          }
          value = inbox[this.#received++]!;
          break;
        case Operation.Add:
          value += cells[x]!;
          break;
        case Operation.Multiply:
          value *= cells[x]!;
          break;
        case Operation.Modulo:
          if (cells[x]! < 0 || value <= 0)
            this.fail(`the puzzle does not define ${cells[x]} mod ${value}`, at);
          value = cells[x]! % value;
      }
      if (x >= REGISTERS.length) this.fail('only a register can be changed, not a number', at);
      if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
        this.fail('this result passes 2^53, unlike any in a real program', at);
      cells[x] = value;
      at++;
    }
    return this.#pause(at, steps, false);
  }

  /** Passes over the waiting `rcv`. */
  skip(): void {
    this.#at++;
  }

  fail(message: string, at: number = this.#at): never {
    return refuse(message, { record: at });
  }

  #pause(at: number, steps: number, isWaiting: boolean): boolean {
    this.#at = at;
    this.#steps = steps;
    return isWaiting;
  }
}
