// Mine Cart Madness: https://adventofcode.com/2018/day/13
// Carts move one at a time, in the order of their positions, which is reading order. A crash is looked for after each
// move, so two carts never pass through each other, and one that is hit loses its turn.
import { refuse, Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { CARTS, run } from './carts.js';
import { checkLoops } from './tracks.js';

export { generate } from './generate.js';

interface Mine {
  readonly tracks: FlatGrid;
  readonly carts: number;
  /** The rows of spaces above the tracks, which the grid leaves out and y counts. */
  readonly top: number;
}

/** Real carts need about a hundredth of this. */
const MOST_MOVES = 10_000_000;

export default class MineCartMadness extends Solution<Mine> {
  static parseOnce = true;

  parse(input: Input): Mine {
    const tracks = FlatGrid.read(input, ` |-/\\+${CARTS}`);
    const carts = tracks.count(CARTS);
    if (carts < 2) input.fail('a crash needs two carts or more');
    checkLoops(tracks);
    if (input.lineNumber > 1) {
      input.warn(
        `the file starts with an empty line, which y does not count. If the map began with spaces that were trimmed, add ${input.lineNumber - 1} to y`,
      );
    }
    return { tracks, carts, top: input.lines().findIndex(({ text }) => text.trim() !== '') };
  }

  part1(mine: Mine): string {
    const { firstCrash } = run(mine.tracks, mine.carts - 1, MOST_MOVES);
    return placeOf(mine, firstCrash ?? refuse(`no carts crash in ${MOST_MOVES} moves`));
  }

  part2(mine: Mine): string {
    const { tracks, carts } = mine;
    if (carts % 2 === 0) refuse(`there are ${carts} carts and they crash in pairs, so none is the last`);
    const left = run(tracks, 1, MOST_MOVES).carts;
    if (left.length > 1) refuse(`${left.length} carts are still running after ${MOST_MOVES} moves`);
    return placeOf(mine, left[0]!);
  }
}

function placeOf({ tracks, top }: Mine, at: number): string {
  return `${tracks.x(at)},${top + tracks.y(at)}`;
}
