import { solve } from '@adventkit/core';
import { dijkstra } from '@adventkit/lib/search';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const burrow = (top, bottom) =>
  `#############\n#...........#\n###${[...top].join('#')}###\n  #${[...bottom].join('#')}#\n  #########`;

test.each([
  ['ABCD', 'ABCD', 0],
  ['BACD', 'ABCD', 46],
])('%s over %s takes %i', async (top, bottom, energy) => {
  expect(await solve(Day, burrow(top, bottom), { part: 1 })).toEqual({ part1: String(energy) });
});

test('a wrong count of amphipods is refused', async () => {
  await expect(solve(Day, burrow('AACD', 'ABCD'))).rejects.toThrow(/two amphipods of type A/);
});

/** Tries every move between a room and the hallway. A state is the hallway, then the rooms from the top. */
function bruteForce(top, bottom) {
  const next = (state, reach) => {
    const [hall, ...rooms] = state.split('|');
    rooms.forEach((room, at) => {
      const door = 2 + 2 * at;
      const isClean = [...room].every((kind) => kind === 'ABCD'[at]);
      for (const stop of [0, 1, 3, 5, 7, 9, 10]) {
        const between = stop < door ? hall.slice(stop + 1, door) : hall.slice(door, stop);
        if (/[A-D]/.test(between) || hall[stop] !== (isClean ? 'ABCD'[at] : '.')) continue;
        const kind = isClean ? hall[stop] : room[0];
        const steps = Math.abs(stop - door) + (isClean ? 2 : 3) - room.length;
        const after = hall.slice(0, stop) + (isClean ? '.' : kind) + hall.slice(stop + 1);
        reach(
          [after, ...rooms.with(at, isClean ? kind + room : room.slice(1))].join('|'),
          steps * 10 ** 'ABCD'.indexOf(kind),
        );
      }
    });
  };
  const start = ['.'.repeat(11), ...[...top].map((kind, at) => kind + bottom[at])].join('|');
  return dijkstra({ starts: [start], next, isGoal: (state) => state.endsWith('|AA|BB|CC|DD') }).cost;
}

test.each([
  ['ABDC', 'BACD'],
  ['DBCA', 'ABCD'],
  ['BCAD', 'ABCD'],
])('%s over %s agrees with trying every move', async (top, bottom) => {
  expect(await solve(Day, burrow(top, bottom), { part: 1 })).toEqual({
    part1: String(bruteForce(top, bottom)),
  });
});
