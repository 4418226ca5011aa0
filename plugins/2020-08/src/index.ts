// Handheld Halting: https://adventofcode.com/2020/day/8
// Each instruction has one successor, so a search back from the end finds all that lead there. The looping run meets
// none of those, and the repair is the one swap along it that lands on one.
import { int, oneOf, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib/collections';

export { generate } from './generate.js';

export const SWAPPED = { acc: 'acc', jmp: 'nop', nop: 'jmp' } as const;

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
    const endings = leadingToEnd(program);
    const swapped = (at: number): Instruction => [SWAPPED[program[at]![0]], program[at]![1]];
    const repairs = loop.filter((at) => endings.has(next(swapped(at), at)));
    if (repairs.length !== 1) refuse(`expected one swap that makes the program end, found ${repairs.length}`);
    const repaired = program.with(repairs[0]!, swapped(repairs[0]!));
    return accumulate(repaired, trace(repaired));
  }
}

function next([operation, argument]: Instruction, at: number): number {
  return at + (operation === 'jmp' ? argument : 1);
}

function trace(program: Instruction[]): number[] {
  const seen = new Set<number>();
  for (let at = 0; program[at] && !seen.has(at); at = next(program[at]!, at)) seen.add(at);
  return [...seen];
}

function accumulate(program: Instruction[], run: number[]): Integer {
  return exactSum(run, (at) => (program[at]![0] === 'acc' ? program[at]![1] : 0));
}

function leadingToEnd(program: Instruction[]): Set<number> {
  const sources = times(program.length + 1, (): number[] => []);
  program.forEach((instruction, at) => sources[next(instruction, at)]?.push(at));
  const endings = new Set([program.length]);
  for (const at of endings) for (const source of sources[at]!) endings.add(source);
  return endings;
}
