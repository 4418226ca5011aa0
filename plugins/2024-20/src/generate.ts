import { scaled, type Random } from '@adventkit/core';
import { code, FlatGrid, randomMaze } from '@adventkit/lib/grid';

const SAVING = 100;

/** One track with no branch in a walled square. Even the smallest has a short cheat that saves 100. */
export function generate(random: Random, scale: number): string {
  const rooms = scaled(35, Math.sqrt(scale), 4);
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

  const times = new Map(loop.map((at, time) => [at, time]));
  const hasCheat = (at: number, time: number): boolean =>
    map.steps.some((step) => (times.get(at + 2 * step) ?? 0) - time - 2 >= SAVING);
  if (!loop.some(hasCheat)) return generate(random, scale);

  for (const at of loop) map.cells[at] = code('.');
  map.cells[loop[0]!] = code('S');
  map.cells[loop.at(-1)!] = code('E');
  return String(map);
}
