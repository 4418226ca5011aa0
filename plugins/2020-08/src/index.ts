// Handheld Halting: https://adventofcode.com/2020/day/8
// The repair is a swap along the looping run, so each is tried in turn. Each instruction has one successor, so all that
// a trial runs share its fate, and a later trial stops at the first instruction whose fate is known.
import { int, oneOf, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { BitSet, exactSum } from '@adventkit/lib/collections';

export { allowsCut, generate } from './generate.js';

export const SWAPPED = { acc: 'acc', jmp: 'nop', nop: 'jmp' } as const;

const [UNKNOWN, FAILS, ENDS] = [0, 1, 2];

type Instruction = [operation: keyof typeof SWAPPED, argument: number];

interface Boot {
  readonly program: Instruction[];
  /** The instructions that run before one repeats. */
  readonly loop: number[];
}

export default class HandheldHalting extends Solution<Boot> {
  static parseOnce = true;

  parse(input: Input): Boot {
    const program = input.each`${oneOf('acc', 'jmp', 'nop')} ${int}`;
    const loop = trace(program);
    const last = loop.at(-1)!;
    if (!program[next(program[last]!, last)])
      input.record(last).fail('the program should loop, but stops here');
    return { program, loop };
  }

  part1({ program, loop }: Boot): Integer {
    return accumulate(program, loop);
  }

  part2({ program, loop }: Boot): Integer {
    const swapped = (at: number): Instruction => [SWAPPED[program[at]![0]], program[at]![1]];
    const fates = new Uint8Array(program.length + 1).fill(ENDS, -1);
    const repairs = loop.filter((at) => ends(program, next(swapped(at), at), fates));
    if (repairs.length !== 1) refuse(`expected one swap that makes the program end, found ${repairs.length}`);
    const repaired = program.with(repairs[0]!, swapped(repairs[0]!));
    return accumulate(repaired, trace(repaired));
  }
}

function next([operation, argument]: Instruction, at: number): number {
  return at + (operation === 'jmp' ? argument : 1);
}

function trace(program: Instruction[]): number[] {
  const seen = new BitSet(program.length);
  const run: number[] = [];
  for (let at = 0; program[at] && seen.add(at); at = next(program[at]!, at)) run.push(at);
  return run;
}

function accumulate(program: Instruction[], run: number[]): Integer {
  return exactSum(run, (at) => (program[at]![0] === 'acc' ? program[at]![1] : 0));
}

/** Whether the run from here gets to the end. It records that for each instruction on the way. */
function ends(program: Instruction[], from: number, fates: Uint8Array): boolean {
  let at = from;
  for (; fates[at] === UNKNOWN; at = next(program[at]!, at)) fates[at] = FAILS;
  if (fates[at] !== ENDS) return false;
  for (at = from; fates[at] === FAILS; at = next(program[at]!, at)) fates[at] = ENDS;
  return true;
}
