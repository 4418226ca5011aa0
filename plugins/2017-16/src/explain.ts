import { working } from '@adventkit/core';
import Day, { NAMES } from './index.js';

function perform(line: string, step: string): string {
  if (step.startsWith('s')) {
    const cut = line.length - Number(step.slice(1));
    return line.slice(cut) + line.slice(0, cut);
  }
  const [a, b] = step
    .slice(1)
    .split('/')
    .map((who) => (step.startsWith('p') ? line.indexOf(who) : Number(who)));
  return [...line].with(a!, line[b!]!).with(b!, line[a!]!).join('');
}

export default working(Day, {
  parse: (input) => input.text.replace(/\s/g, '').split(','),
  part1: (moves, show, { programs }) =>
    moves.reduce(
      (before, step) => {
        const after = perform(before, step);
        show.row({ before, move: step, after });
        return after;
      },
      NAMES.slice(0, programs),
    ),
  part2(moves, show, { programs, dances }) {
    const lines = [NAMES.slice(0, programs)];
    do {
      show.limit(lines.length * moves.length, 3_000_000, 'moves or more before the line repeats');
      lines.push(moves.reduce(perform, lines.at(-1)!));
    } while (lines.at(-1) !== lines[0]);
    show.table(lines.map((line, dance) => ({ 'after dance': dance, line })));
    const period = lines.length - 1;
    show.note(
      `The line repeats every ${period} dances, and ${dances} divided by that leaves ${dances % period}.`,
    );
    return lines[dances % period]!;
  },
});
