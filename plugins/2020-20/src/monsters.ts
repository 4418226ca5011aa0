import { sortBy, type Tuple } from '@adventkit/lib/collections';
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
  if (side < MONSTER.width) return [];
  const rough: number[] = [];
  for (let at = 0; at < image.length; at++) if (image[at] === 1) rough.push(at);
  const found = viewsOf(side).flatMap((view) => {
    const monsters = monstersLike(
      MONSTER.cells.map(({ x, y }) => indexIn(view, x, y)),
      image,
      rough,
    );
    const covered = new Set(monsters.flat());
    return monsters.length === 0
      ? []
      : [{ monsters: monsters.length, roughness: rough.length - covered.size }];
  });
  return sortBy(found, ({ monsters }) => -monsters);
}

/** The cells of each monster that is a shifted copy of the model. Its first cell is tried on each rough one. */
function monstersLike(model: number[], image: Uint8Array, rough: number[]): number[][] {
  const side = Math.sqrt(image.length);
  const [first, a, b, c] = model as Tuple<number, 4>;
  const monsters: number[][] = [];
  for (const at of rough) {
    const shift = at - first;
    // Three cells at once rule out nearly every place, so the branch is easy to guess.
    if ((image[a + shift]! & image[b + shift]! & image[c + shift]!) === 0) continue;
    const across = (at % side) - (first % side);
    if (model.every((cell) => image[cell + shift] === 1 && (cell + shift) % side === (cell % side) + across))
      monsters.push(model.map((cell) => cell + shift));
  }
  return monsters;
}
