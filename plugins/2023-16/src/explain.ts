import { working } from '@adventkit/core';
import {
  difference,
  DIRECTIONS,
  DOWN,
  floodFill,
  Grid,
  LEFT,
  maxBy,
  move,
  point,
  PointSet,
  RIGHT,
  UP,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** The tile that a beam enters, and the way that it goes. */
type Beam = [tile: Point, way: Point];

function waysOut(mark: string, { x, y }: Point): Point[] {
  if (mark === '/') return [point(0 - y, 0 - x)];
  if (mark === '\\') return [point(y, x)];
  if (mark === '|' && x !== 0) return [UP, DOWN];
  if (mark === '-' && y !== 0) return [LEFT, RIGHT];
  return [point(x, y)];
}

export function energised(floor: Grid, start: Beam): PointSet {
  const beams = floodFill<Beam>({
    starts: [start],
    next([tile, way], reach) {
      for (const out of waysOut(floor.at(tile)!, way))
        if (floor.has(move(tile, out))) reach([move(tile, out), out]);
    },
  });
  return new PointSet(beams.map(([tile]) => tile));
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(floor, show) {
    const tiles = energised(floor, [point(0, 0), RIGHT]);
    show.map('Energised', floor, { '#': tiles });
    return tiles.size;
  },
  part2(floor, show) {
    show.limit(floor.width * floor.height, 3000, 'tiles');
    const beams = DIRECTIONS.flatMap((way, index) =>
      floor
        .findAll((_, tile) => !floor.has(difference(tile, way)))
        .map((tile) => {
          const tiles = energised(floor, [tile, way]);
          show.row({ enters: tile, heading: ['up', 'right', 'down', 'left'][index], energises: tiles.size });
          return { tile, tiles };
        }),
    );
    const { tile, tiles } = maxBy(beams, (beam) => beam.tiles.size);
    show.map(`The best beam, from ${tile.x},${tile.y}`, floor, { '#': tiles });
    return tiles.size;
  },
});
