import { scaled, type Random } from '@adventkit/core';
import { code, randomMaze } from '@adventkit/lib/grid';

/** A wide, walled maze with loops. It always has the numbers 0 to 7, as real ones do, and each can be reached. */
export function generate(random: Random, scale: number): string {
  const maze = randomMaze(random, scaled(91, Math.sqrt(scale), 6), scaled(22, Math.sqrt(scale), 3));
  for (let y = 1; y < maze.height - 1; y++) {
    for (let x = 1 + (y % 2); x < maze.width - 1; x += 2) {
      if (random.chance(0.25)) maze.cells[maze.indexOf(x, y)] = code('.');
    }
  }
  random.sample(maze.findAll('.'), 8).forEach((position, stop) => (maze.cells[position] = code('0') + stop));
  return String(maze);
}
