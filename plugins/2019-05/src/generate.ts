import { scaled, type Random } from '@adventkit/core';

const [ADD, MULTIPLY, INPUT, OUTPUT, JUMP_IF_TRUE, JUMP_IF_FALSE, LESS_THAN, EQUALS] = [
  1, 2, 3, 4, 5, 6, 7, 8,
];
const HALT = 99;
/** What an instruction adds to its opcode to make its first or its second parameter immediate. */
const [FIRST, SECOND] = [100, 1000];
/** The first instruction is never run again, so its two words are free to use. */
const [SCRATCH, CODE] = [0, 1];

/**
 * A self-test in every mix of modes, with negative values and equal ones, whose results make up the code. The
 * system's id completes an instruction, as in real programs, so that part 1 meets no opcode of part 2.
 */
export function generate(random: Random, scale: number): string {
  // The word at address 6 becomes a sum for system 1, and a jump to the second half for system 5.
  const program = [INPUT, CODE, ADD, CODE, 6, 6, FIRST + SECOND, 1, NaN, SCRATCH];
  const constants: [address: number, value: number][] = [];
  const emit = (opcode: number, values: number[], ...rest: number[]): void => {
    const start = program.length;
    const modes = values.map((_, index) => random.pick([0, [FIRST, SECOND][index]!]));
    program.push(opcode + modes[0]! + (modes[1] ?? 0), ...values, ...rest);
    values.forEach((value, index) => modes[index] === 0 && constants.push([start + 1 + index, value]));
  };
  // Doubling every time would take the code past 32 bits.
  const record = (left: number): void => {
    if (left <= 16) program.push(MULTIPLY + SECOND, CODE, 2, CODE);
    program.push(ADD, CODE, SCRATCH, CODE);
  };

  for (let left = scaled(14, scale, 2); left > 0; left--) {
    const [a, b] = [random.int(1, 30), random.int(1, 30)];
    emit(left % 2 === 0 ? ADD : MULTIPLY, [a, b], SCRATCH);
    record(left);
    program.push(ADD + FIRST, 0 - (left % 2 === 0 ? a + b : a * b), SCRATCH, SCRATCH, OUTPUT, SCRATCH);
  }
  program.push(OUTPUT + FIRST, 0, OUTPUT, CODE, HALT);

  program[8] = program.length;
  for (let left = scaled(24, scale, 2); left > 0; left--) {
    emit(random.pick([LESS_THAN, EQUALS]), [random.int(-1, 1), random.int(-1, 1)], SCRATCH);
    emit(random.pick([JUMP_IF_TRUE, JUMP_IF_FALSE]), [random.pick([-3, 0, 0, 7]), program.length + 7]);
    program.push(ADD + SECOND, SCRATCH, 2, SCRATCH);
    record(left);
  }
  program.push(OUTPUT, CODE, HALT);

  for (const [address, value] of constants) program[address] = program.push(value) - 1;
  return program.join();
}

/** A cut would move the program's addresses. */
export const allowsCut = false;
