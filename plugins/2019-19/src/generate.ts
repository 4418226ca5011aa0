import type { Random } from '@adventkit/core';

const [ADD, MULTIPLY_BY_CONSTANT, INPUT, OUTPUT, LESS_THAN, EQUALS_CONSTANT] = [1, 102, 3, 4, 7, 108];
const [ADJUST_BY_CONSTANT, RELATIVE_INPUT, HALT] = [109, 203, 99];
const [X, Y, ABOVE, BELOW] = [50, 51, 52, 53];
const RUN = 1000;

/**
 * A program that tests a point against two slopes, shallow or steep. The cone between them is as narrow as a real
 * one, so the rows just after the emitter are often empty. The puzzle fixes the sizes, so scale changes nothing.
 */
export function generate(random: Random): string {
  const upper = random.int(550, 1400);
  const lower = Math.round((upper * random.int(118, 135)) / 100);
  return [
    [INPUT, X, ADJUST_BY_CONSTANT, X, RELATIVE_INPUT, Y - X],
    [MULTIPLY_BY_CONSTANT, RUN, Y, Y],
    [MULTIPLY_BY_CONSTANT, upper, X, ABOVE, LESS_THAN, Y, ABOVE, ABOVE],
    [MULTIPLY_BY_CONSTANT, lower, X, BELOW, LESS_THAN, BELOW, Y, BELOW],
    [ADD, ABOVE, BELOW, X, EQUALS_CONSTANT, 0, X, X, OUTPUT, X, HALT],
  ].join();
}

/** A cut would move the program's addresses. */
export const allowsCut = false;
