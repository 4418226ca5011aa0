import { working, type Show } from '@adventkit/core';
import { dijkstra, range } from '@adventkit/lib';
import { DOORS, ENERGY, KINDS, STOPS, unfold, type Rooms } from './burrow.js';
import Day from './index.js';

/** The hallway, with a dot for each free space, and then the amphipods in each room, from the top. */
type Burrow = [hallway: string, rooms: string[]];

/** The moves into a room. They never do harm, so only if there is none are those out of a room tried. */
function movesFrom([hallway, rooms]: Burrow, depth: number): [Burrow, number][] {
  const isClear = (from: number, to: number): boolean =>
    range(from, to, Math.sign(to - from)).every((at) => hallway[at] === '.');
  const isReady = (room: number): boolean => [...rooms[room]!].every((pod) => pod === KINDS[room]);
  const withAt = (stop: number, mark: string): string =>
    hallway.slice(0, stop) + mark + hallway.slice(stop + 1);
  for (const stop of STOPS) {
    const [pod, room] = [hallway[stop]!, KINDS.indexOf(hallway[stop]!)];
    if (room < 0 || !isReady(room) || !isClear(DOORS[room]!, stop)) continue;
    const steps = Math.abs(stop - DOORS[room]!) + depth - rooms[room]!.length;
    return [[[withAt(stop, '.'), rooms.with(room, pod + rooms[room]!)], steps * ENERGY[room]!]];
  }
  return rooms.flatMap((pods, room) =>
    (isReady(room) ? [] : STOPS)
      .filter((stop) => hallway[stop] === '.' && isClear(DOORS[room]!, stop))
      .map((stop): [Burrow, number] => {
        const steps = Math.abs(stop - DOORS[room]!) + depth - pods.length + 1;
        return [
          [withAt(stop, pods[0]!), rooms.with(room, pods.slice(1))],
          steps * ENERGY[KINDS.indexOf(pods[0]!)]!,
        ];
      }),
  );
}

function organise(start: Rooms, show: Show): number {
  const depth = start[0]!.length;
  const search = dijkstra<Burrow>({
    starts: [['.'.repeat(11), start.map((kinds) => kinds.map((kind) => KINDS[kind]).join(''))]],
    key: String,
    isGoal: ([, rooms]) => rooms.every((pods, room) => pods === KINDS[room]!.repeat(depth)),
    next: (burrow, reach) => {
      for (const [after, energy] of movesFrom(burrow, depth)) reach(after, energy);
    },
  });
  show.note('This is one cheapest way. A move from room to room is shown as two, with a stop on its way.');
  for (const [move, burrow] of search.path().entries()) {
    const rooms = burrow[1].map((pods) => pods.padStart(depth, '.')).join(' ');
    show.row({
      move,
      hallway: burrow[0],
      'rooms, from the top': rooms,
      'energy so far': search.costTo(burrow),
    });
  }
  return search.cost!;
}

export default working(Day, {
  part1: organise,
  part2: (rooms, show) => organise(unfold(rooms), show),
});
