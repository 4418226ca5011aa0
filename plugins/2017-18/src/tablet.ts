import { either, int, oneOf, optional, pattern, token, type Input } from '@adventkit/core';

const enum Operation {
  Send,
  Receive,
  Set,
  Add,
  Multiply,
  Modulo,
  Jump,
}

/** The operands are indices of cells: the 26 registers, and then the program's constants. */
type Instruction = { operation: Operation; x: number; y: number };
export type Program = { instructions: Instruction[]; cells: number[]; input: Input };

const MNEMONICS = ['snd', 'rcv', 'set', 'add', 'mul', 'mod', 'jgz'];
const REGISTERS = 'abcdefghijklmnopqrstuvwxyz';

export function readProgram(input: Input): Program {
  const operand = either(int, token(/[a-z]/, 'a register'));
  const cells = Array.from(REGISTERS, () => 0);
  const cellOf = (value: string | number): number =>
    typeof value === 'string' ? REGISTERS.indexOf(value) : cells.push(value) - 1;
  const lines = input.each`${oneOf(...MNEMONICS)} ${operand}${optional(pattern` ${operand}`)}`;
  const instructions = lines.map(([mnemonic, x, y], i): Instruction => {
    const operation: Operation = MNEMONICS.indexOf(mnemonic);
    const isUnary = operation <= Operation.Receive;
    if (isUnary !== (y === undefined))
      input.record(i).fail(`${mnemonic} takes ${isUnary ? 'one operand' : 'two operands'}`);
    return { operation, x: cellOf(x), y: cellOf(y?.[0] ?? 0) };
  });
  return { instructions, cells, input };
}

/** One running copy of a program. */
export class Tablet {
  readonly sent: number[] = [];
  private readonly cells: Float64Array;
  private at = 0;
  private received = 0;
  private steps = 0;

  constructor(
    private readonly program: Program,
    id: number,
    private readonly mostSteps: number,
  ) {
    this.cells = new Float64Array(program.cells);
    this.cells[REGISTERS.indexOf('p')] = id;
  }

  /** The value that the waiting `rcv` names. */
  get operand(): number {
    return this.cells[this.program.instructions[this.at]!.x]!;
  }

  /** Runs until it ends or needs more than all that it was ever sent, and says whether it is waiting. */
  run(inbox: readonly number[]): boolean {
    const { cells, sent, mostSteps } = this;
    const { instructions } = this.program;
    let { at, steps } = this;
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
          sent.push(cells[x]!);
          at++;
          continue;
        case Operation.Receive:
          if (this.received === inbox.length) return this.pause(at, steps, true);
          value = inbox[this.received++]!;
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
    return this.pause(at, steps, false);
  }

  /** Passes over the waiting `rcv`. */
  skip(): void {
    this.at++;
  }

  fail(message: string, at: number = this.at): never {
    return this.program.input.record(at).fail(message);
  }

  private pause(at: number, steps: number, isWaiting: boolean): boolean {
    this.at = at;
    this.steps = steps;
    return isWaiting;
  }
}
