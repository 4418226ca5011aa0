import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

type Step = [opcode: number, constant: number];

const [ADD, MULTIPLY, HALT] = [1, 2, 99];
const TARGET = 19_690_720;
/** These instructions write only to address 3, and their words serve as constants. */
const HEAD = [1, 0, 0, 3, 2, 1, 2, 3, 1, 4, 5, 3];
/** Where each constant from 1 to 5 is in the head. */
const ADDRESS_OF = [NaN, 5, 6, 7, 9, 10];

/**
 * A chain of sums and products of the noun, built backwards from the target, with the verb added last. So one pair
 * fits, and the output is linear. The program has 100 words or more, so every noun and verb is an address in it.
 */
export function generate(random: Random, scale: number): string {
  const steps: Step[] = [];
  for (let value = TARGET - random.int(1, 99); value > 99;) {
    for (let spare = random.int(0, scaled(4, scale, 0)); spare > 0 && value > 500; spare--) {
      const constant = random.int(1, 5);
      steps.push([ADD, constant]);
      value -= constant;
    }
    const factor = random.int(2, 5);
    if (value % factor !== 0) steps.push([ADD, value % factor]);
    steps.push([MULTIPLY, factor]);
    value = Math.floor(value / factor);
  }

  const program = [...HEAD];
  let result = 1;
  for (const [opcode, constant] of steps.reverse()) {
    const operands = random.shuffle([result, ADDRESS_OF[constant]!]);
    result = program.length + 3;
    program.push(opcode, ...operands, result);
  }
  program.push(ADD, result, 2, 0, HALT);
  return [...program, ...times(Math.max(100 - program.length, 3), () => 0)].join();
}

/** A cut would move the program's addresses. */
export const allowsCut = false;
