import type { Random } from '@adventkit/core';
import { randomProgram } from '@adventkit/lib/device';
import { DIVISOR_LOOP } from './divisor-loop.js';

/** Halts by squaring the pointer. The lines below it work out `n`, and enlarge it if register 0 starts at 1. */
const SET_UP = `
  mulr ip ip ip
  addi n 2 n
  mulr n n n
  mulr ip n n
  muli n 11 n
  addi test $high test
  mulr test ip test
  addi test $low test
  addr n test n
  addr ip total ip
  seti 0 _ ip
  setr ip _ test
  mulr test ip test
  addr ip test test
  mulr ip test test
  muli test 14 test
  mulr test ip test
  addr n test n
  seti 0 _ total
  seti 0 _ ip`;

/** The shape of real programs, with other registers and another number. In part 1 that is now and then a square. */
export function generate(random: Random): string {
  const [$high, $low] = random.chance(0.2)
    ? random.pick([
        [2, 20],
        [5, 15],
      ] as const)
    : [random.int(1, 8), random.int(1, 21)];
  return randomProgram(random, ['addi ip 16 ip', DIVISOR_LOOP, SET_UP], { total: 0, $high, $low });
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;
