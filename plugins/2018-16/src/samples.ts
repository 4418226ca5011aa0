import { evaluate, OPCODES } from '@adventkit/lib/device';

/** A bit for each of `OPCODES` that turns the registers `before` into those `after`. */
export function fitting(before: number[], a: number, b: number, c: number, after: number[]): number {
  if (before.some((value, register) => register !== c && value !== after[register])) return 0;
  let fits = 0;
  for (let bit = 0; bit < OPCODES.length; bit++)
    if (evaluate(OPCODES[bit]!, a, b, before) === after[c]) fits |= 1 << bit;
  return fits;
}
