import { mistakes } from '@adventkit/core';
import Working, { type Step } from './explain.js';
import { rotate } from './index.js';

/** Undoes the steps from the last, with a rule of its own for the lines that start in one way. */
function unscramble(
  steps: Step[],
  scrambled: string,
  start: string,
  undo: (text: string, step: Step) => string,
): string {
  return steps.reduceRight(
    (text, step) => (step.line.startsWith(start) ? undo(text, step) : step.undo(text)[0]!),
    scrambled,
  );
}

export default mistakes(Working, [
  {
    name: 'the same rotation backwards',
    if: "a rotation by a letter's position is undone by rotating left, by the position that the letter has afterwards",
    failsExamples: [2],
    part2: (steps, _, { scrambled }) =>
      unscramble(steps, scrambled, 'rotate based', (text, { line }) => {
        const place = text.indexOf(line.at(-1)!);
        return rotate(text, -place - (place >= 4 ? 2 : 1));
      }),
  },
  {
    name: 'a move undoes itself',
    if: 'a move is undone by making the same move again, as a swap is',
    failsExamples: [2],
    part2: (steps, _, { scrambled }) =>
      unscramble(steps, scrambled, 'move', (text, { apply }) => apply(text)),
  },
]);
