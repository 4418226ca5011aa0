import { add } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { findShape, type Program, type Shortcut } from '@adventkit/lib/device';
import { divisors } from '@adventkit/lib/numbers';

/** For every `i` and `j` from 1 to `n` whose product is `n`, this adds `i` to the total. */
export const DIVISOR_LOOP = `
  seti 1 _ i
  seti 1 _ j
  mulr i j test
  eqrr test n test
  addr test ip ip
  addi ip 1 ip
  addr i total total
  addi j 1 j
  gtrr j n test
  addr ip test ip
  seti @1 _ ip
  addi i 1 i
  gtrr i n test
  addr test ip ip
  seti @0 _ ip`;

/** Trial division gets through a number up to this in a moment. */
const LARGEST = 1e14;

export function divisorShortcuts(program: Program): [start: number, shortcut: Shortcut][] {
  return findShape<'i' | 'j' | 'n' | 'test' | 'total'>(program, DIVISOR_LOOP).map(({ start, end, names }) => [
    start,
    (registers) => {
      const n = Number(registers[names.n]);
      if (n < 1 || n > LARGEST) return undefined;
      registers[names.total] = add(registers[names.total]!, exactSum(divisors(n)));
      registers[names.i] = registers[names.j] = n + 1;
      registers[names.test] = 1;
      return end;
    },
  ]);
}
