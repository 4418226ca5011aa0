import { working, type Show } from '@adventkit/core';
import Day from './index.js';

const MOST_STEPS = 5_000_000;
const TOGGLED: Record<string, string> = {
  inc: 'dec',
  dec: 'inc',
  tgl: 'inc',
  out: 'inc',
  jnz: 'cpy',
  cpy: 'jnz',
};

/** Real programs spend billions of steps in these lines, which add `b` times `d` to `a`. */
const MULTIPLYING = 'cpy b c,inc a,dec c,jnz c -2,dec d,jnz d -5';

function run(program: string[][], show: Show, eggs: number): number {
  const registers = { a: eggs, b: 0, c: 0, d: 0 };
  const isRegister = (word: string): word is keyof typeof registers => word in registers;
  const valueOf = (word: string): number => (isRegister(word) ? registers[word] : Number(word));
  const written = (from: number, lines = 1): string =>
    program
      .slice(from, from + lines)
      .map((words) => words.join(' '))
      .join();
  for (let at = 0, steps = 1; at >= 0 && at < program.length; steps++) {
    show.limit(steps, MOST_STEPS, 'steps or more');
    const [operation, x, y] = program[at] as [string, string, string];
    if (operation === 'cpy' && written(at, 6) === MULTIPLYING) {
      Object.assign(registers, { a: registers.a + registers.b * registers.d, c: 0, d: 0 });
      at += 6;
      continue;
    }
    if (operation === 'cpy' && isRegister(y)) registers[y] = valueOf(x);
    if (operation === 'inc' && isRegister(x)) registers[x]++;
    if (operation === 'dec' && isRegister(x)) registers[x]--;
    if (operation === 'tgl') {
      const line = at + valueOf(x);
      const target = program[line];
      if (target) target[0] = TOGGLED[target[0]!]!;
      show.row({
        'tgl on line': at + 1,
        ...registers,
        'toggles line': line + 1,
        'which becomes': target ? written(line) : '(no such line)',
      });
    }
    at += operation === 'jnz' && valueOf(x) !== 0 ? valueOf(y) : 1;
  }
  show.note(
    `It halts with ${Object.entries(registers)
      .map((pair) => pair.join(' = '))
      .join(', ')}.`,
  );
  return registers.a;
}

export default working(Day, {
  parse: (input) => input.records().map((line) => line.words()),
  part1: (program, show) => run(program, show, 7),
  part2: (program, show) => run(program, show, 12),
});
