import type { Random } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { manhattan } from '@adventkit/lib/points';

const HALF = 65;
const SIDE = 2 * HALF + 1;

/**
 * A real map's size, with the start in the middle, clear lanes and edges, and a clear diamond. No detour matters at
 * the diamond, so counting by geometry is right. Some plots are walled in. A small scale has few rocks.
 */
export function generate(random: Random, scale: number): string {
  const middle = { x: HALF, y: HALF };
  for (;;) {
    const map = FlatGrid.blank(SIDE, SIDE, '.');
    const free = [...map.positions()].filter((at) => {
      const point = map.pointAt(at);
      return point.x % HALF !== 0 && point.y % HALF !== 0 && Math.abs(manhattan(point, middle) - HALF) > 4;
    });
    const rocks = random.sample(free, Math.ceil(1700 * Math.min(scale, 1)));
    const isFree = new Set(free);
    const pockets = random.sample(
      free.filter((at) => map.steps.every((step) => isFree.has(at + step))),
      4,
    );
    for (const at of [...rocks, ...pockets.flatMap((pocket) => map.steps.map((step) => pocket + step))])
      map.cells[at] = code('#');
    map.cells[map.indexOf(HALF, HALF)] = code('S');
    if (hasStraightFronts(map)) return map.toString();
  }
}

/** Whether the last step's front is where it would be with no rocks, in every kind of copy that it crosses. */
function hasStraightFronts(map: FlatGrid): boolean {
  const ends = [0, HALF, SIDE - 1];
  const positions = map.positions();
  return ends
    .flatMap((x) => ends.map((y) => ({ x, y })))
    .every((entry) => {
      const lanes = Number(entry.x === HALF) + Number(entry.y === HALF);
      const fronts = [[HALF - 1, 3 * HALF], [SIDE - 1], [HALF - 1, HALF, SIDE - 1]][lanes]!;
      const distances = map.distances(map.indexOf(entry.x, entry.y), '#');
      return positions.every((at) => {
        const direct = manhattan(map.pointAt(at), entry);
        return distances[at]! <= direct || fronts.every((front) => direct > front || distances[at]! <= front);
      });
    });
}
