import { sum, times } from '@adventkit/lib/collections';
import { dijkstra } from '@adventkit/lib/search';

/** The kinds in each room, from the top. A kind's number is that of its own room. */
export type Rooms = number[][];

export const KINDS = 'ABCD';

export const ENERGY = [1, 10, 100, 1000];
const FOLDED = [
  [3, 3],
  [2, 1],
  [1, 0],
  [0, 2],
];
/** The columns where an amphipod may wait. Room n opens between stops n + 1 and n + 2. */
export const STOPS = [0, 1, 3, 5, 7, 9, 10];
export const DOORS = [2, 4, 6, 8];

// A state is one integer. Its low 21 bits have three for each stop: 0, or 1 more than the kind that waits there.
// Above them, a digit in base 5 for each room says how many have yet to leave it. Those at home need no record.
//
//   #01.2.3.4.56#   These are the stops. With a B at stop 2, and one left to go in each of the first two rooms,
//   ###A#B#C#D###   the state is ((1 + 5) << 21) | (2 << 6).
const HALL_BITS = 3 * STOPS.length;
const ROOM_UNITS = [1, 5, 25, 125];
/** The four digits of each number that can stand above the stops. */
const ROOM_DIGITS = times(5 ** DOORS.length, (rooms) =>
  ROOM_UNITS.map((unit) => Math.floor(rooms / unit) % 5),
);
/** For each stop and room, the bits of the stops between them. */
const BETWEEN = STOPS.map((column) =>
  DOORS.map((door) =>
    sum(STOPS, (other, stop) => ((other - column) * (other - door) < 0 ? 7 << (3 * stop) : 0)),
  ),
);

export function unfold(rooms: Rooms): Rooms {
  return rooms.map((kinds, room) => kinds.toSpliced(1, 0, ...FOLDED[room]!));
}

/** The least energy that takes everyone home, if anything does. Rooms are at most four deep. */
export function leastEnergy(rooms: Rooms): number | undefined {
  const leavers = rooms.map((kinds, room) =>
    kinds.slice(0, kinds.findLastIndex((kind) => kind !== room) + 1),
  );
  const { cost } = dijkstra({
    starts: [sum(leavers, ({ length }, room) => length * ROOM_UNITS[room]!) << HALL_BITS],
    next: (state, reach) => {
      const left = stillIn(state);
      for (let room = 0; room < DOORS.length; room++) {
        if (left[room] === 0) continue;
        const kind = leavers[room]![leavers[room]!.length - left[room]!]!;
        const emptier = state - (ROOM_UNITS[room]! << HALL_BITS);
        for (let stop = 0; stop < STOPS.length; stop++) {
          if ((state & (BETWEEN[stop]![room]! | (7 << (3 * stop)))) !== 0) continue;
          const after = sendHome(emptier | ((kind + 1) << (3 * stop)));
          if (isDeadlocked(after, stop) || isStuck(after, leavers)) continue;
          const detour = walk(room, stop, kind) - shortestWalk(room, kind);
          reach(after, detour * ENERGY[kind]!);
          // It went straight home, and no other move can do better than that.
          if (detour === 0 && kindAt(after, stop) < 0) return;
        }
      }
    },
    isGoal: (state) => state === 0,
  });
  // Each place that is left is climbed out of once, and filled once by the room's own kind.
  const unavoidable = sum(leavers, (kinds, room) =>
    sum(
      kinds,
      (kind, depth) => (depth + 1 + shortestWalk(room, kind)) * ENERGY[kind]! + (depth + 1) * ENERGY[room]!,
    ),
  );
  return cost === undefined ? undefined : cost + unavoidable;
}

/** How many have yet to leave each room. */
function stillIn(state: number): readonly number[] {
  return ROOM_DIGITS[state >> HALL_BITS]!;
}

/** The kind that waits at a stop, or -1. */
function kindAt(state: number, stop: number): number {
  return ((state >> (3 * stop)) & 7) - 1;
}

/** The steps along the hallway from a room, by way of a stop, to a kind's own room. */
function walk(room: number, stop: number, kind: number): number {
  return Math.abs(DOORS[room]! - STOPS[stop]!) + Math.abs(STOPS[stop]! - DOORS[kind]!);
}

/** One that leaves its own room must still step aside and back. */
function shortestWalk(room: number, kind: number): number {
  return Math.max(Math.abs(DOORS[room]! - DOORS[kind]!), 2);
}

function sendHome(state: number): number {
  const left = stillIn(state);
  for (let stop = 0; stop < STOPS.length; stop++) {
    const kind = kindAt(state, stop);
    if (kind >= 0 && left[kind] === 0 && (state & BETWEEN[stop]![kind]!) === 0) {
      return sendHome(state & ~(7 << (3 * stop)));
    }
  }
  return state;
}

/**
 * Whether no room can be the next to empty. Until one does, all whose own room has yet to empty must wait. They block
 * the hallway, and each of them who leaves a room needs a stop within its reach.
 */
function isStuck(state: number, leavers: Rooms): boolean {
  const left = stillIn(state);
  for (let room = 0; room < DOORS.length; room++) {
    if (left[room] === 0) continue;
    let space = 0;
    for (let stop = room + 1; stop >= 0 && !mustWait(kindAt(state, stop), left); stop--) space++;
    for (let stop = room + 2; stop < STOPS.length && !mustWait(kindAt(state, stop), left); stop++) space++;
    const kinds = leavers[room]!;
    for (let at = kinds.length - left[room]!; at < kinds.length; at++)
      if (mustWait(kinds[at]!, left)) space--;
    if (space >= 0) return false;
  }
  return state >> HALL_BITS !== 0;
}

function mustWait(kind: number, left: readonly number[]): boolean {
  return kind >= 0 && left[kind]! > 0;
}

/** Whether the one at this stop and another each stand in the other's way home. */
function isDeadlocked(state: number, stop: number): boolean {
  const kind = kindAt(state, stop);
  if (kind < 0) return false;
  const blockers = state & BETWEEN[stop]![kind]!;
  if (blockers === 0) return false;
  for (let other = 0; other < STOPS.length; other++) {
    const blocker = kindAt(blockers, other);
    if (blocker >= 0 && kindAt(BETWEEN[other]![blocker]!, stop) >= 0) return true;
  }
  return false;
}
