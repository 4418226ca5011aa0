// Mine Cart Madness: https://adventofcode.com/2018/day/13
// Carts move one at a time, in the order of their positions, which is reading order. A crash is looked for after each
// move, so two carts never pass through each other, and one that is hit loses its turn.
import { refuse, Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { CARTS, run } from './carts.js';

export { generate } from './generate.js';

interface Mine {
  readonly tracks: FlatGrid;
  readonly carts: number;
}

/** Real carts need about a hundredth of this. */
const MOST_MOVES = 10_000_000;

export default class MineCartMadness extends Solution<Mine> {
  static parseOnce = true;

  parse(input: Input): Mine {
    const tracks = FlatGrid.read(input, ` |-/\\+${CARTS}`);
    const carts = tracks.count(CARTS);
    return carts < 2 ? input.fail('a crash needs two carts or more') : { tracks, carts };
  }

  part1({ tracks, carts }: Mine): string {
    const { firstCrash } = run(tracks, carts - 1, MOST_MOVES);
    return placeOf(tracks, firstCrash ?? refuse(`no carts crash in ${MOST_MOVES} moves`));
  }

  part2({ tracks, carts }: Mine): string {
    if (carts % 2 === 0) refuse(`there are ${carts} carts and they crash in pairs, so none is the last`);
    const left = run(tracks, 1, MOST_MOVES).carts;
    if (left.length > 1) refuse(`${left.length} carts are still running after ${MOST_MOVES} moves`);
    return placeOf(tracks, left[0]!);
  }
}

function placeOf(tracks: FlatGrid, at: number): string {
  return `${tracks.x(at)},${tracks.y(at)}`;
}
