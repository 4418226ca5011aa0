import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const [ADD_CONSTANT, MULTIPLY_BY_CONSTANT, INPUT, OUTPUT, HALT] = [101, 102, 3, 4, 99];
const SIGNAL = 9;
/** Reads the phase, and jumps through the table of ten addresses that follows. */
const HEAD = [INPUT, 8, ADD_CONSTANT, 10, 8, 8, 106, 0, 0, 0];

/**
 * Each phase has a routine of sums and products. Those of part 2 all take the same number of signals, and do little
 * enough to each that the answer is exact in a float.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1);
  const change = (opcode: number, by: number): number[] => [opcode, by, SIGNAL, SIGNAL];
  const pass = (...changes: number[][]): number[] => [INPUT, SIGNAL, ...changes.flat(), OUTPUT, SIGNAL];
  const once = (phase: number): number[] =>
    pass(
      ...times(random.int(1, scaled(5, Math.sqrt(size))), (step) =>
        change((phase + step) % 2 === 0 ? ADD_CONSTANT : MULTIPLY_BY_CONSTANT, random.int(2, 5)),
      ),
    );
  const looped = (): number[] =>
    times(scaled(10, size, 2), () =>
      pass(random.chance(0.4) ? change(MULTIPLY_BY_CONSTANT, 2) : change(ADD_CONSTANT, random.int(1, 2))),
    ).flat();

  const program = [...HEAD, ...times(10, () => 0)];
  [...random.shuffle(times(5, once)), ...times(5, looped)].forEach((routine, phase) => {
    program[HEAD.length + phase] = program.length;
    program.push(...routine, HALT);
  });
  return program.join();
}

/** A cut would move the program's addresses. */
export const allowsCut = false;
