import { working, type DataOf, type Show } from '@adventkit/core';
import {
  direction,
  DIRECTIONS,
  manhattan,
  move,
  point,
  RIGHT,
  scale,
  turnLeft,
  turnRight,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

const placeOf = ({ x, y }: Point): string =>
  `${x < 0 ? 'west' : 'east'} ${Math.abs(x)}, ${y < 0 ? 'north' : 'south'} ${Math.abs(y)}`;

/** Without a waypoint, `ahead` is the one step that the ship faces. */
function sail(route: DataOf<typeof Day>, show: Show, hasWaypoint: boolean): number {
  let [ship, ahead] = [point(0, 0), hasWaypoint ? point(10, -1) : RIGHT];
  for (const [action, value] of route) {
    if (action === 'F') ship = move(ship, scale(ahead, value));
    else if (action === 'L' || action === 'R') {
      for (let turned = 0; turned < value % 360; turned += 90)
        ahead = action === 'L' ? turnLeft(ahead) : turnRight(ahead);
    } else if (hasWaypoint) ahead = move(ahead, scale(direction(action), value));
    else ship = move(ship, scale(direction(action), value));
    const bearing = hasWaypoint
      ? { waypoint: placeOf(ahead) }
      : { facing: 'NESW'[DIRECTIONS.indexOf(ahead)] };
    show.row({ after: action + value, ship: placeOf(ship), ...bearing });
  }
  return manhattan(ship);
}

export default working(Day, {
  part1: (route, show) => sail(route, show, false),
  part2: (route, show) => sail(route, show, true),
});
