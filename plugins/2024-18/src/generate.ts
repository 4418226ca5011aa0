import type { Random } from '@adventkit/core';
import { max, sortBy } from '@adventkit/lib/collections';
import { randomMaze } from '@adventkit/lib/grid';

const SIZE = 71;
const [HARMLESS, LATE] = [450, 550];

/**
 * The real size at every scale, as solutions build in the memory's size and the first 1,024 bytes. The walls of a maze
 * fall first, and then some of its floor, which cuts the one path. No byte repeats, or lands on the start or the exit.
 */
export function generate(random: Random): string {
  // The memory is the maze without its outer wall.
  const maze = randomMaze(random, (SIZE + 1) / 2, (SIZE + 1) / 2);
  const [start, exit] = [maze.indexOf(1, 1), maze.indexOf(SIZE, SIZE)];
  const [fromStart, fromExit] = [maze.distances(start, '#'), maze.distances(exit, '#')];
  const isOnPath = (at: number): boolean => fromStart[at]! + fromExit[at]! === fromStart[exit];

  const walls = maze
    .findAll('#')
    .filter((at) => maze.x(at) % (SIZE + 1) !== 0 && maze.y(at) % (SIZE + 1) !== 0);
  const floor = random.shuffle(maze.findAll('.').filter((at) => at !== start && at !== exit));
  const harmless = floor.filter((at) => !isOnPath(at)).slice(0, random.int(HARMLESS - 100, HARMLESS));
  const bytes = new Set([
    // The walls follow the passages out from the start, so that part 1 has to wind.
    ...sortBy(walls, (at) => max(maze.allSteps, (step) => fromStart[at + step]!) + random.int(0, 40)),
    ...harmless,
    floor.find(isOnPath)!,
    ...floor.slice(-LATE),
  ]);
  return Array.from(bytes, (at) => `${maze.x(at) - 1},${maze.y(at) - 1}`).join('\n');
}
