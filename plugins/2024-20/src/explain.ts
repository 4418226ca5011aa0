import { working, type Show } from '@adventkit/core';
import { Counter, floodFill, Grid, sortBy, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

/** How many cheats save each number of picoseconds. A cheat is any two places of the track that are near enough. */
export function savings(
  track: Point[],
  longest: number,
  cost = (length: number): number => length,
): Counter<number> {
  const saved = new Counter<number>();
  track.forEach((from, start) => {
    for (let end = start + 1; end < track.length; end++) {
      const length = Math.abs(from.x - track[end]!.x) + Math.abs(from.y - track[end]!.y);
      if (length <= longest) saved.add(end - start - cost(length));
    }
  });
  return saved;
}

export function countCheats(saved: Counter<number>, show: Show, least: number): number {
  const enough = sortBy(saved, ([picoseconds]) => picoseconds).filter(
    ([picoseconds]) => picoseconds >= least,
  );
  show.note(
    `${sum(saved, ([picoseconds, cheats]) => (picoseconds > 0 && picoseconds < least ? cheats : 0))} cheats save something, but less than ${least} picoseconds.`,
  );
  show.table(enough.map(([picoseconds, cheats]) => ({ 'picoseconds saved': picoseconds, cheats })));
  return sum(enough, ([, cheats]) => cheats);
}

function race(track: Point[], show: Show, longest: number, least: number): number {
  show.limit(track.length, 20_000, 'places on the track');
  show.note(`The race takes ${track.length - 1} picoseconds without a cheat.`);
  return countCheats(savings(track, longest), show, least);
}

export default working(Day, {
  parse(input) {
    const map = Grid.read(input);
    return floodFill({
      starts: [map.find('S')],
      next(at, reach) {
        for (const to of map.neighbours(at)) if (map.at(to) !== '#') reach(to);
      },
    });
  },
  part1: (track, show, { saving }) => race(track, show, 2, saving),
  part2: (track, show, { saving }) => race(track, show, 20, saving),
});
