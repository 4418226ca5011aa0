import { working } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';

/** A brace, or a whole piece of garbage, in which a ! takes the next character with it. */
const PIECE = /[{}]|<(?:!.|[^!>])*>/gs;

export default working(Day, {
  parse: (input) => [...input.text.trim().matchAll(PIECE)],
  part1(pieces, show) {
    let [depth, total] = [0, 0];
    for (const { 0: piece, index } of pieces) {
      if (piece === '{') total += ++depth;
      if (piece === '}') depth--;
      show.row({ at: index + 1, scores: piece === '{' ? depth : undefined, total, piece });
    }
    return total;
  },
  part2(pieces, show) {
    const garbage = pieces.filter(([piece]) => piece.startsWith('<'));
    if (garbage.length === 0) show.note('The stream has no garbage.');
    return sum(garbage, ({ 0: piece, index }) => {
      const left = piece.slice(1, -1).replace(/!./gs, '');
      show.row({ at: index + 1, garbage: piece, 'not cancelled': left, characters: left.length });
      return left.length;
    });
  },
});
