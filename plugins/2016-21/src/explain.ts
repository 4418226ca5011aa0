import { working, Show, type DataOf } from '@adventkit/core';
import { permutations } from '@adventkit/lib';
import Day from './index.js';

export type Step = DataOf<typeof Day>[number] & { readonly line: string };

function scramble(steps: Step[], show: Show, password: string): string {
  return steps.reduce((before, { line, apply }) => {
    const after = apply(before);
    show.row({ before, operation: line, after });
    return after;
  }, password);
}

export default working(Day, {
  parse: (input, operations): Step[] =>
    operations.map((operation, index) => ({ ...operation, line: input.record(index).text.trim() })),
  part1: (steps, show, { password }) => scramble(steps, show, password),
  part2(steps, show, { scrambled }) {
    show.limit(scrambled.length, 8, 'letters');
    const silent = new Show();
    const password = permutations([...scrambled])
      .map((letters) => letters.join(''))
      .find((tried) => scramble(steps, silent, tried) === scrambled)!;
    show.note(
      `Of all the orders of the letters, only ${password} scrambles to ${scrambled}. Read upwards to undo it.`,
    );
    scramble(steps, show, password);
    return password;
  },
});
