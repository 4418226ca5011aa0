import { either, here, int, oneOf, optional, pattern, type Input } from '@adventkit/core';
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

export function linesOf({ pops, check, offset }: Block): string[] {
  const compare = `inp w,mul x 0,add x z,mod x 26,div z ${pops ? 26 : 1},add x ${check},eql x w,eql x 0`;
  const push = `mul y 0,add y 25,mul y x,add y 1,mul z y,mul y 0,add y w,add y ${offset},mul y x,add z y`;
  return `${compare},${push}`.split(',');
}

/** The program's blocks. It fails unless they are exactly those of a stack machine. */
export function readBlocks(input: Input): (Block & { place: Input })[] {
  const register = oneOf('w', 'x', 'y', 'z');
  const operation = oneOf('inp', 'add', 'mul', 'div', 'mod', 'eql');
  const program = input.each`${here}${operation} ${register}${optional(pattern` ${either(register, int)}`)}`;
  if (program.length !== DIGITS * LINES) {
    input.fail(
      `expected a MONAD of ${DIGITS} blocks of ${LINES} instructions, found ${program.length} instructions`,
    );
  }
  return times(DIGITS, (digit) => {
    const lines = program.slice(digit * LINES, (digit + 1) * LINES);
    const constant = (line: number): number => {
      const [place, , , operand] = lines[line]!;
      return typeof operand?.[0] === 'number'
        ? operand[0]
        : place.fail('expected an instruction with a number here, as in a real MONAD');
    };
    const [pops, check, offset] = [constant(DIVIDE_LINE) === 26, constant(CHECK_LINE), constant(OFFSET_LINE)];
    linesOf({ pops, check, offset }).forEach((wanted, line) => {
      const [place, name, target, operand] = lines[line]!;
      if (`${name} ${target}${operand ? ` ${operand[0]}` : ''}` !== wanted)
        place.fail(`expected "${wanted}", as in a real MONAD`);
    });
    if (!pops && check < 10)
      lines[CHECK_LINE]![0].fail('expected 10 or more, so that this block always pushes');
    if (offset < 0 || (!pops && offset > 16)) {
      lines[OFFSET_LINE]![0].fail('expected an offset from 0 to 16, so that the sum is one digit in base 26');
    }
    return { place: lines[0]![0], pops, check, offset };
  });
}
