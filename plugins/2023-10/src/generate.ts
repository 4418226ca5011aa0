import { scaled, type Random } from '@adventkit/core';
import { Grid } from '@adventkit/lib/grid';
import { DIRECTIONS, latticePoints, move, randomOutline, samePoint, type Point } from '@adventkit/lib/points';
import { OPENINGS } from './pipes.js';

/**
 * A square of stray pipes with a winding loop that keeps off the edge and encloses some tiles. The start can hide any
 * pipe, and only its two neighbours on the loop lead to it.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(140, Math.sqrt(scale), 9);
  let loop: Point[];
  do loop = randomOutline(random, side - 3, side - 3).map((at) => move(at, { x: 1, y: 1 }));
  while (latticePoints(loop).inside === 0);

  const maze = Grid.filled(side, side, () => random.pick('||--LLJJ77FF.'));
  const start = random.pick(loop);
  DIRECTIONS.forEach((step, facing) => {
    const near = move(start, step);
    if (OPENINGS[maze.at(near)!]?.includes(facing ^ 2)) maze.set(near, '.');
  });
  loop.forEach((at, index) => {
    const ends = [loop.at(index - 1)!, loop[(index + 1) % loop.length]!];
    const fits = (facing: number): boolean =>
      ends.some((end) => samePoint(end, move(at, DIRECTIONS[facing]!)));
    maze.set(
      at,
      Object.keys(OPENINGS).find((pipe) => OPENINGS[pipe]!.every(fits))!,
    );
  });
  maze.set(start, 'S');
  return maze.toString();
}
