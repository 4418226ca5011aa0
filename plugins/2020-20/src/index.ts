// Jurassic Jigsaw: https://adventofcode.com/2020/day/20
// The puzzle promises only that the picture's outer edges match no other tile. That marks a corner to start from, and
// from there a search tries every tile that fits, so an edge may be a palindrome or be on more than two tiles.
// Monsters are marked cell by cell, so they may overlap or touch the border.
import { here, list, natural, refuse, Solution, token, type Input, type Integer } from '@adventkit/core';
import { exactProduct } from '@adventkit/lib/collections';
import { assemble, imageOf, TILE, type Pose } from './jigsaw.js';
import { sightings } from './monsters.js';

export { generate } from './generate.js';

interface Jigsaw {
  /** How many tiles lie along a side. */
  readonly side: number;
  readonly layout: Pose[];
  readonly isOnlyLayout: boolean;
}

export default class JurassicJigsaw extends Solution<Jigsaw> {
  static parseOnce = true;

  parse(input: Input): Jigsaw {
    const row = token(/[.#]{10}/, `${TILE} of "." or "#"`);
    const ids = new Set<number>();
    const tiles = input.each`${here}Tile ${natural}:\n${list(row, '\n')}`.map(([place, id, rows]) => {
      if (rows.length !== TILE) place.fail(`expected ${TILE} rows in this tile, found ${rows.length}`);
      if (ids.has(id)) place.fail(`tile ${id} is given twice`);
      ids.add(id);
      return { id, pixels: rows.join('') };
    });
    const side = Math.sqrt(tiles.length);
    if (side < 2 || side % 1 !== 0)
      input.fail(`expected a square of four tiles or more, found ${tiles.length}`);
    const [layout, other] =
      assemble(tiles, side) ?? input.fail('too many edges are alike for the search to finish');
    return {
      side,
      layout: layout ?? input.fail('these tiles do not fit together'),
      isOnlyLayout: !other,
    };
  }

  part1({ side, layout }: Jigsaw): Integer {
    return exactProduct([0, side - 1, -side, -1], (corner) => layout.at(corner)!.tile.id);
  }

  part2({ side, layout, isOnlyLayout }: Jigsaw): number {
    if (!isOnlyLayout) refuse('these tiles fit together in several ways');
    const [best, next] = sightings(imageOf(layout, side));
    if (!best) return refuse('the picture has no sea monster, whichever way it is turned');
    if (next?.monsters === best.monsters && next.roughness !== best.roughness) {
      refuse('the picture has as many sea monsters one way up as another');
    }
    return best.roughness;
  }
}
