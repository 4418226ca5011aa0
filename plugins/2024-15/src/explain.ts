import { working, type Show } from '@adventkit/core';
import { DIRECTIONS, floodFill, Grid, LEFT, move, RIGHT, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

const WIDE: Record<string, string> = { '#': '##', O: '[]', '.': '..', '@': '@.' };

/** The places of the robot and of all that it would push, or undefined if a wall is in the way. */
function pushed(warehouse: Grid, robot: Point, way: Point): Point[] | undefined {
  const places = floodFill({
    starts: [robot],
    next(at, reach) {
      if (warehouse.at(at) === '[') reach(move(at, RIGHT));
      if (warehouse.at(at) === ']') reach(move(at, LEFT));
      if ('O[]'.includes(warehouse.at(move(at, way)) ?? '#')) reach(move(at, way));
    },
  });
  return places.some((at) => (warehouse.at(move(at, way)) ?? '#') === '#') ? undefined : places;
}

function coordinates(warehouse: Grid, moves: Uint8Array, show: Show): number {
  let robot = warehouse.find('@');
  moves.forEach((facing, index) => {
    const way = DIRECTIONS[facing]!;
    const load = (pushed(warehouse, robot, way) ?? []).map((at) => ({ at, mark: warehouse.at(at)! }));
    for (const { at } of load) warehouse.set(at, '.');
    for (const { at, mark } of load) warehouse.set(move(at, way), mark);
    if (load.length > 0) robot = move(robot, way);
    if (load.length > 1 && warehouse.height <= 12)
      show.map(`Move ${index + 1}: ${'^>v<'[facing]}`, warehouse);
  });
  show.map('At the end', warehouse);
  const boxes = warehouse.findAll((mark) => 'O['.includes(mark));
  show.row({ 'GPS coordinates': boxes.map(({ x, y }) => 100 * y + x) });
  return sum(boxes, ({ x, y }) => 100 * y + x);
}

export default working(Day, {
  parse: (_, { map, moves }) => ({ drawing: map.toString(), moves }),
  part1: ({ drawing, moves }, show) => coordinates(Grid.read(drawing), moves, show),
  part2: ({ drawing, moves }, show) =>
    coordinates(Grid.read(drawing.replace(/./g, (mark) => WIDE[mark]!)), moves, show),
});
