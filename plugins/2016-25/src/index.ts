// Clock Signal: https://adventofcode.com/2016/day/25
// A real program adds a product to `a`, and sends the bits of the sum for ever, lowest first, so the sum must be
// 1010…10 in binary. That short cut is taken only if every line has that shape. Any other program is run with each
// `a` in turn, and its signal is known to go on for ever once its state repeats.
import { refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { Assembunny } from '@adventkit/lib/assembunny';
import { offsetOf } from './transmitter.js';

export { allowsCut, generate } from './generate.js';

interface Antenna {
  readonly offset: bigint | undefined;
  readonly computer: Assembunny;
}

/** Limits at which a program is refused, since no search can tell whether every program has an answer. */
const MOST_TRIES = 100_000;
const MOST_TICKS = 10_000;

export default class ClockSignal extends Solution<Antenna> {
  parse(input: Input): Antenna {
    return { offset: offsetOf(input), computer: Assembunny.from(input) };
  }

  part1({ offset, computer }: Antenna): Integer {
    if (offset !== undefined) {
      let sum = 0b10n;
      while (sum <= offset) sum = 4n * sum + 0b10n;
      return sum - offset;
    }
    for (let a = 1; a <= MOST_TRIES; a++) if (isClock(computer.restart({ a }))) return a;
    return refuse(`no value of a up to ${MOST_TRIES} gives a clock signal`);
  }
}

function isClock(computer: Assembunny): boolean {
  const seen = new Set<string>();
  while (computer.next() === 0 && computer.next() === 1) {
    const { state } = computer;
    if (seen.has(state)) return true;
    if (seen.add(state).size > MOST_TICKS)
      computer.fail('the state does not repeat, so the signal may not last');
  }
  return false;
}
