import { scaled, type Random } from '@adventkit/core';
import { code, randomMaze } from '@adventkit/lib/grid';

/** A walled square from the bottom left to the top right. It has loops, and more when small, so best paths often tie. */
export function generate(random: Random, scale: number): string {
  const rooms = scaled(70, Math.sqrt(scale), 5);
  const maze = randomMaze(random, rooms, rooms);
  const last = 2 * rooms - 1;
  for (let y = 1; y <= last; y++) {
    for (let x = 1 + (y % 2); x <= last; x += 2) {
      if (random.chance(0.06 + 1.5 / rooms)) maze.cells[maze.indexOf(x, y)] = code('.');
    }
  }
  maze.cells[maze.indexOf(1, last)] = code('S');
  maze.cells[maze.indexOf(last, 1)] = code('E');
  return String(maze);
}
