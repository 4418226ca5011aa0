import { sortBy, sum } from '@adventkit/lib/collections';
import { point } from '@adventkit/lib/points';
import { indexIn, viewsOf } from './view.js';

const PICTURE = ['                  # ', '#    ##    ##    ###', ' #  #  #  #  #  #   '];

export const MONSTER = {
  width: PICTURE[0]!.length,
  height: PICTURE.length,
  cells: PICTURE.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [point(x, y)] : []))),
};

export interface Sighting {
  readonly monsters: number;
  readonly roughness: number;
}

/** Each way up in which a square image has monsters. The one with most comes first, since others are there by chance. */
export function sightings(image: Uint8Array): Sighting[] {
  const side = Math.sqrt(image.length);
  const found = viewsOf(side).flatMap((view) => {
    const offsets = MONSTER.cells.map(({ x, y }) => x * view.right + y * view.down);
    const corners: number[] = [];
    for (let y = 0; y + MONSTER.height <= side; y++) {
      searchRow(image, indexIn(view, 0, y), view.right, side - MONSTER.width + 1, offsets, corners);
    }
    const covered = new Set(corners.flatMap((corner) => offsets.map((offset) => corner + offset)));
    return corners.length === 0 ? [] : [{ monsters: corners.length, roughness: sum(image) - covered.size }];
  });
  return sortBy(found, ({ monsters }) => -monsters);
}

/** Adds to `corners` each of so many places in a row that is the corner of a monster. */
function searchRow(
  image: Uint8Array,
  first: number,
  step: number,
  places: number,
  offsets: number[],
  corners: number[],
): void {
  // Three cells at once rule out nearly every place, so the branch is easy to guess.
  const a = offsets[0]!;
  const b = offsets[1]!;
  const c = offsets[2]!;
  for (let corner = first; places > 0; places--, corner += step) {
    if ((image[corner + a]! & image[corner + b]! & image[corner + c]!) === 0) continue;
    let rough = 3;
    while (rough < offsets.length && image[corner + offsets[rough]!] === 1) rough++;
    if (rough === offsets.length) corners.push(corner);
  }
}
