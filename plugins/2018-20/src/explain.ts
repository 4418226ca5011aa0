import { working, type Show } from '@adventkit/core';
import {
  bounds,
  breadthFirst,
  count,
  Counter,
  difference,
  direction,
  DIRECTIONS,
  Grid,
  max,
  maxBy,
  move,
  point,
  PointSet,
  scale,
  sortBy,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

const START = point(0, 0);

/** The rooms and the doors, as the puzzle draws them: rooms are two steps apart, with a door between. */
function explore(routes: string): PointSet {
  const open = new PointSet([START]);
  const groups = [{ starts: [START], ends: [] as Point[] }];
  let rooms = [START];
  for (const mark of routes) {
    if (mark === '(') groups.push({ starts: rooms, ends: [] });
    else if (mark === '|') {
      groups.at(-1)!.ends.push(...rooms);
      rooms = groups.at(-1)!.starts;
    } else if (mark === ')') rooms = [...new PointSet([...groups.pop()!.ends, ...rooms])];
    else {
      const doors = rooms.map((room) => move(room, direction(mark)));
      rooms = doors.map((door) => move(door, direction(mark)));
      for (const place of [...doors, ...rooms]) open.add(place);
    }
  }
  return open;
}

/** The fewest doors to each room. */
function survey(open: PointSet, show: Show): number[] {
  const search = breadthFirst({
    starts: [START],
    next: (room, reach) => {
      for (const step of DIRECTIONS) if (open.has(move(room, step))) reach(move(room, scale(step, 2)));
    },
  });
  const distances = search.reached().map((room) => search.costTo(room)!);
  const { min, width, height } = bounds(open);
  const corner = move(min, point(-1, -1));
  const plan = Grid.filled(width + 2, height + 2, (at) => (open.has(move(corner, at)) ? '.' : '#'));
  const route = search
    .pathTo(maxBy(search.reached(), (room) => search.costTo(room)!))
    .map((room) => difference(room, corner));
  show.map('The way from X to the furthest room', plan, { o: route, X: route.slice(0, 1) });
  let left = distances.length;
  for (const [doors, rooms] of sortBy(new Counter(distances), ([doors]) => doors)) {
    show.row({ doors, rooms, 'at least this far': left });
    left -= rooms;
  }
  return distances;
}

export default working(Day, {
  parse: (input) => explore(input.text.replace(/[^NESW(|)]/g, '')),
  part1: (open, show) => max(survey(open, show)),
  part2: (open, show, { far }) => count(survey(open, show), (doors) => doors >= far),
});
