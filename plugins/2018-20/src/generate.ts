import { scaled, type Random } from '@adventkit/core';
import { max, range } from '@adventkit/lib/collections';
import { code, randomMaze } from '@adventkit/lib/grid';

const WAYS = 'NESW';
const FAR = 1000;

/**
 * A maze with no loops. As in real inputs, a group either ends its branch, or is a detour that comes back, such as
 * `(NEWS|)`. From scale 0.01 a corridor leads into a maze that is too small to have rooms 1,000 doors away.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(100, Math.sqrt(scale), 4);
  const maze = randomMaze(random, side, side);
  const { cells, steps } = maze;
  const routesFrom = (start: number, entered: number): string => {
    let [at, facing, route] = [start, entered, ''];
    for (;;) {
      const ways = range(4).filter((way) => way !== (facing ^ 2) && cells[at + steps[way]!] === code('.'));
      if (ways.length !== 1)
        return route + fork(ways.map((way) => WAYS[way]! + routesFrom(at + 2 * steps[way]!, way)));
      facing = ways[0]!;
      at += 2 * steps[facing]!;
      route += WAYS[facing]!;
    }
  };
  const fork = (branches: string[]): string => {
    if (branches.length < 2) return branches.join('');
    const detour = branches.find((branch) => branch.length < 12 && !branch.includes('('));
    if (!detour || random.chance(0.5)) return `(${random.shuffle(branches).join('|')})`;
    const back = [...detour].reverse().map((way) => WAYS[WAYS.indexOf(way) ^ 2]);
    return `(${detour}${back.join('')}|)${fork(branches.filter((branch) => branch !== detour))}`;
  };

  const corner = maze.indexOf(1, 1);
  const furthest = max(maze.distances(corner, '#')) / 2;
  if (furthest < FAR && scale >= 0.01) {
    const corridor = `${'E'.repeat(31)}S${'W'.repeat(31)}S`
      .repeat(16)
      .slice(0, FAR - Math.ceil(furthest / 2) - 1);
    return `^${corridor}S${routesFrom(corner, 2)}$`;
  }
  return `^${routesFrom(maze.indexOf(side | 1, side | 1), -1)}$`;
}
