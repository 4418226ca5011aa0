import type { Random } from '@adventkit/core';
import { min, range } from '@adventkit/lib/collections';
import { orientations, rowsOf } from './squares.js';

/** The whole book at every scale, in a real one's order: one rule for each pattern, up to turns and flips. */
export function generate(random: Random): string {
  const rulesFor = (side: number): string[] =>
    range(2 ** (side * side))
      .filter((square) => square === min(orientations(square, side)))
      .map((square) => {
        const output = random.int(0, 2 ** ((side + 1) ** 2) - 1);
        return `${rowsOf(square, side).join('/')} => ${rowsOf(output, side + 1).join('/')}`;
      });
  return [2, 3].flatMap(rulesFor).join('\n');
}
