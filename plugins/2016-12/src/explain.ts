import { working, type Show } from '@adventkit/core';
import Day from './index.js';

const MOST_STEPS = 50_000_000;

/** Runs every instruction, with no short cut through the loops. */
function run(lines: string[][], show: Show, c: number): number {
  // A number is a cell too, which nothing writes to.
  const registers = new Map(
    Object.entries({ a: 0, b: 0, c, d: 0 }).map(([name, value]) => [name, { value }]),
  );
  const cellOf = (word = '0'): { value: number } => registers.get(word) ?? { value: Number(word) };
  const state = (): string => Array.from(registers, ([name, { value }]) => `${name} = ${value}`).join(', ');
  const program = lines.map(([operation, x, y]) => ({
    operation,
    x: cellOf(x),
    y: cellOf(y),
    runs: 0,
    first: '',
  }));
  for (let at = 0, steps = 1; at >= 0 && at < program.length; steps++) {
    show.limit(steps, MOST_STEPS, 'steps or more');
    const line = program[at]!;
    const { operation, x, y } = line;
    if (operation === 'cpy') y.value = x.value;
    else if (operation === 'inc') x.value++;
    else if (operation === 'dec') x.value--;
    if (line.runs++ === 0) line.first = state();
    at += operation === 'jnz' && x.value !== 0 ? y.value : 1;
  }
  show.table(
    program.map(({ runs, first }, at) => ({
      instruction: lines[at]!.join(' '),
      'times run': runs,
      'after the first time': first,
    })),
  );
  show.note(`It halts with ${state()}.`);
  return cellOf('a').value;
}

export default working(Day, {
  parse: (input) => input.records().map((line) => line.words()),
  part1: (lines, show) => run(lines, show, 0),
  part2: (lines, show) => run(lines, show, 1),
});
