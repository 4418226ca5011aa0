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
    const covered = new Set<number>();
    let monsters = 0;
    for (let y = 0; y + MONSTER.height <= side; y++) {
      for (let x = 0; x + MONSTER.width <= side; x++) {
        const corner = indexIn(view, x, y);
        if (!isRoughAt(image, corner, offsets)) continue;
        monsters++;
        for (const offset of offsets) covered.add(corner + offset);
      }
    }
    return monsters === 0 ? [] : [{ monsters, roughness: sum(image) - covered.size }];
  });
  return sortBy(found, ({ monsters }) => -monsters);
}

function isRoughAt(image: Uint8Array, corner: number, offsets: number[]): boolean {
  for (let at = 0; at < offsets.length; at++) if (image[corner + offsets[at]!] === 0) return false;
  return true;
}
