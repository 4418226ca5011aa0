import { add, Show, working, type DataOf, type Integer } from '@adventkit/core';
import Day, { SWAPPED } from './index.js';

type Program = DataOf<typeof Day>['program'];

export function run(program: Program, show: Show): { accumulator: Integer; ends: boolean } {
  const seen = new Set<number>();
  let at = 0;
  let accumulator: Integer = 0;
  while (program[at] && !seen.has(at)) {
    seen.add(at);
    const [operation, argument] = program[at]!;
    if (operation === 'acc') accumulator = add(accumulator, argument);
    show.row({ line: at + 1, instruction: `${operation} ${argument}`, accumulator });
    at += operation === 'jmp' ? argument : 1;
  }
  show.note(seen.has(at) ? `Line ${at + 1} would run for a second time.` : 'The program ends.');
  return { accumulator, ends: at === program.length };
}

export const swap = (program: Program, at: number): Program =>
  program.with(at, [SWAPPED[program[at]![0]], program[at]![1]]);

export default working(Day, {
  part1: ({ program }, show) => run(program, show).accumulator,
  part2({ program }, show) {
    const at = program.findIndex((_, line) => run(swap(program, line), new Show()).ends);
    show.note(`The ${program[at]![0]} on line ${at + 1} becomes ${SWAPPED[program[at]![0]]}.`);
    return run(swap(program, at), show).accumulator;
  },
});
