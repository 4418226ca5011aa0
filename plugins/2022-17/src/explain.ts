import { working, type Show } from '@adventkit/core';
import { direction, Grid, move, point, PointSet, type Point } from '@adventkit/lib';
import Day from './index.js';

const ROCKS = ['####', '.#.\n###\n.#.', '###\n..#\n..#', '#\n#\n#\n#', '##\n##'].map((rows) =>
  Grid.read(rows).findAll('#'),
);

/** The tower after each rock. Here y counts upwards from 0, so the rocks above are written from their lowest row. */
export function* towers(
  jets: string,
  heightWith: (before: number, topOfRock: number) => number = Math.max,
): Generator<{ rocks: number; jet: number; height: number; top: string }, never> {
  const filled = new PointSet();
  for (let rocks = 1, jet = 0, height = 0, deepest = 0; ; rocks++) {
    let rock = ROCKS[(rocks - 1) % 5]!.map((tile) => move(tile, point(2, height + 3)));
    const goes = (step: Point): boolean => {
      const moved = rock.map((tile) => move(tile, step));
      const isFree = moved.every((tile) => tile.x >= 0 && tile.x < 7 && tile.y >= 0 && !filled.has(tile));
      if (isFree) rock = moved;
      return isFree;
    };
    do {
      goes(direction(jets[jet]!));
      jet = (jet + 1) % jets.length;
    } while (goes(point(0, -1)));
    for (const tile of rock) filled.add(tile);
    height = heightWith(height, rock.at(-1)!.y + 1);
    deepest = Math.max(deepest, height - rock[0]!.y + 1);
    const top = Grid.filled(7, Math.min(deepest, height), ({ x, y }) =>
      filled.has(point(x, height - 1 - y)) ? '#' : '.',
    );
    yield { rocks, jet, height, top: top.toString() };
  }
}

/** `top` reaches as far down as any rock has fallen, so when it comes again with the same rock and jet, all repeats. */
export function heightAfter(
  jets: string,
  show: Show,
  total: number,
  keyOf = (top: string): string => top,
): number {
  const [heights, seen, tower] = [[0], new Map<string, number>(), towers(jets)];
  for (;;) {
    const { rocks, jet, height, top } = tower.next().value;
    heights.push(height);
    if (rocks <= 10 || rocks % 500 === 0) show.row({ rocks, height, 'next jet': jet });
    if (rocks === 10) show.map('The top after 10 rocks', top);
    if (rocks === total) return height;
    show.limit(top.length, 2000, 'tiles within the reach of a falling rock');
    const key = `${rocks % 5} ${jet} ${keyOf(top)}`;
    const first = seen.get(key) ?? rocks;
    seen.set(key, first);
    if (first === rocks) continue;
    const [length, growth] = [rocks - first, height - heights[first]!];
    const [cycles, rest] = [Math.floor((total - first) / length), first + ((total - first) % length)];
    show.note(`From rock ${first} on, every ${length} rocks add ${growth} to the height.`);
    show.note(`${total} rocks are ${rest}, which stand ${heights[rest]} high, and ${cycles} such cycles.`);
    return heights[rest]! + cycles * growth;
  }
}

export default working(Day, {
  part1: (jets, show) => heightAfter(jets, show, 2022),
  part2: (jets, show) => heightAfter(jets, show, 1_000_000_000_000),
});
