import { working, type Show } from '@adventkit/core';
import { ALL_DIRECTIONS, count, Grid, move, type Point } from '@adventkit/lib';
import Day from './index.js';

/** The first seat in each direction. Someone who does not look across the floor sees only those adjacent. */
function seenFrom(room: Grid, seat: Point, looksFar: boolean): Point[] {
  return ALL_DIRECTIONS.map((step) => {
    let at = move(seat, step);
    while (looksFar && room.at(at) === '.') at = move(at, step);
    return at;
  });
}

function settle(room: Grid, show: Show, looksFar: boolean, crowd: number): number {
  show.limit(room.width * room.height, 12_000, 'positions');
  const seats = room.findAll('L').map((seat) => ({ seat, seen: seenFrom(room, seat, looksFar) }));
  for (let round = 1; ; round++) {
    const changing = seats.filter(({ seat, seen }) => {
      const occupied = count(seen, (other) => room.at(other) === '#');
      return room.at(seat) === 'L' ? occupied === 0 : occupied >= crowd;
    });
    if (changing.length === 0) {
      show.note(`Round ${round} changes nothing.`);
      return room.count('#');
    }
    for (const { seat } of changing) room.set(seat, room.at(seat) === 'L' ? '#' : 'L');
    show.map(`Round ${round}: ${room.count('#')}`, room);
  }
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (room, show) => settle(room, show, false, 4),
  part2: (room, show) => settle(room, show, true, 5),
});
