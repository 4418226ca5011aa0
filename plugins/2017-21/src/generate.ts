import type { Random } from '@adventkit/core';
import { min, range, sortBy } from '@adventkit/lib/collections';
import { orientations, rowsOf, START, type Square } from './squares.js';

/**
 * A book in a real one's order, with one rule for each pattern, up to turns and flips. At the smallest scales, the squares
 * of 2 grow into only three shapes, which have no symmetry and lie any way round. Every square of 3 but the start comes
 * from one of 2, so the book then needs only four rules for those.
 */
export function generate(random: Random, scale: number): string {
  const anySquare = (side: number): Square => random.int(0, 2 ** (side * side) - 1);
  const book = (threes: Square[], grown: () => Square): string =>
    [
      ...patterns(2).map((square) => rule(square, 2, grown())),
      ...threes.map((square) => rule(square, 3, anySquare(4))),
    ].join('\n');
  if (scale > 0.01) return book(patterns(3), () => anySquare(3));

  const lopsided = patterns(3).filter((square) => new Set(orientations(square, 3)).size === 8);
  const shapes = random.sample(lopsided, 3);
  const reached = new Set([min(orientations(START, 3)), ...shapes]);
  return book(sortBy(reached), () => random.pick(orientations(random.pick(shapes), 3)));
}

function patterns(side: number): Square[] {
  return range(2 ** (side * side)).filter((square) => square === min(orientations(square, side)));
}

function rule(square: Square, side: number, output: Square): string {
  return `${rowsOf(square, side).join('/')} => ${rowsOf(output, side + 1).join('/')}`;
}
