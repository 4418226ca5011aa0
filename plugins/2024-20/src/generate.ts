import { scaled, type Random } from '@adventkit/core';
import { code, FlatGrid, randomMaze } from '@adventkit/lib/grid';

/** One track with no branch in a walled square. Even the smallest is long enough for a cheat to save 100. */
export function generate(random: Random, scale: number): string {
  const rooms = scaled(35, Math.sqrt(scale), 5);
  const maze = randomMaze(random, rooms, rooms);
  const side = 4 * rooms + 1;
  const map = FlatGrid.blank(side, side, '#');

  // At twice the size, the line between a maze's walls and its floor is one loop.
  const kind = (x: number, y: number): number => maze.cells[maze.indexOf(x >> 1, y >> 1)]!;
  const isOnLoop = (at: number): boolean => {
    const [x, y] = [map.x(at), map.y(at)];
    return x % 2 === 1 && y % 2 === 1 ? true : kind(x, y) !== kind(x + 1, y + 1);
  };
  const loop = [map.indexOf(2 * random.int(0, 2 * rooms - 1) + 1, 2 * random.int(0, 2 * rooms - 1) + 1)];
  const length = 8 * rooms * rooms - 1 - 2 * random.int(1, 2 * rooms);
  for (let at = loop[0]!; loop.length < length; loop.push(at)) {
    at = map.steps.map((step) => at + step).find((to) => to !== loop.at(-2) && isOnLoop(to))!;
  }

  for (const at of loop) map.cells[at] = code('.');
  map.cells[loop[0]!] = code('S');
  map.cells[loop.at(-1)!] = code('E');
  return String(map);
}
