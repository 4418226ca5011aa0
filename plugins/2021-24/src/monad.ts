import { either, int, oneOf, optional, pattern, type Input } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

export const DIGITS = 14;

/** What one digit's instructions do. */
export interface Block {
  readonly pops: boolean;
  /** What is added to the top of the stack before it is compared with the digit. */
  readonly check: number;
  /** What is added to the digit before it is pushed. */
  readonly offset: number;
}

const [CHECK_LINE, DIVIDE_LINE, OFFSET_LINE] = [5, 4, 15];
const LINES = linesOf({ pops: false, check: 0, offset: 0 }).length;

const register = oneOf('w', 'x', 'y', 'z');
const operation = oneOf('inp', 'add', 'mul', 'div', 'mod', 'eql');
const operand = pattern` ${either(register, int)}`.map(([value]) => value);

export function linesOf({ pops, check, offset }: Block): string[] {
  const top = ['inp w', 'mul x 0', 'add x z', 'mod x 26', `div z ${pops ? 26 : 1}`];
  const compare = [`add x ${check}`, 'eql x w', 'eql x 0'];
  const shift = ['mul y 0', 'add y 25', 'mul y x', 'add y 1', 'mul z y'];
  const push = ['mul y 0', 'add y w', `add y ${offset}`, 'mul y x', 'add z y'];
  return [...top, ...compare, ...shift, ...push];
}

/** The program's blocks. It fails unless they are exactly those of a stack machine. */
export function readBlocks(input: Input): (Block & { place: Input })[] {
  const program = input.records();
  if (program.length !== DIGITS * LINES) {
    // A line that is no instruction says more than the count does.
    program.forEach(readInstruction);
    input.fail(
      `expected a MONAD of ${DIGITS} blocks of ${LINES} instructions, found ${program.length} instructions`,
    );
  }
  return times(DIGITS, (digit) => {
    const lines = program.slice(digit * LINES, (digit + 1) * LINES);
    const constant = (line: number): number => {
      const [, , value] = readInstruction(lines[line]!);
      return typeof value === 'number'
        ? value
        : lines[line]!.fail('expected an instruction with a number here, as in a real MONAD');
    };
    const [pops, check, offset] = [constant(DIVIDE_LINE) === 26, constant(CHECK_LINE), constant(OFFSET_LINE)];
    linesOf({ pops, check, offset }).forEach((wanted, at) => {
      // Only a line that is written differently needs reading.
      const line = lines[at]!;
      if (line.text !== wanted && readInstruction(line).join(' ').trim() !== wanted)
        line.fail(`expected "${wanted}", as in a real MONAD`);
    });
    if (!pops && check < 10) lines[CHECK_LINE]!.fail('expected 10 or more, so that this block always pushes');
    if (offset < 0 || (!pops && offset > 16)) {
      lines[OFFSET_LINE]!.fail('expected an offset from 0 to 16, so that the sum is one digit in base 26');
    }
    return { place: lines[0]!, pops, check, offset };
  });
}

function readInstruction(line: Input): [name: string, target: string, operand: string | number | undefined] {
  return line.read`${operation} ${register}${optional(operand)}`;
}
