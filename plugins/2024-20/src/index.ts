// Race Condition: https://adventofcode.com/2024/day/20
// The track has no branch, so a cheat saves the difference between its ends' times, less its own length. Each pair
// of places is met once, from the first in reading order, by looking over the lower half of a diamond.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

/** `times` is negative at a wall. */
interface Track {
  readonly places: number[];
  readonly times: Int32Array;
  readonly stride: number;
}

const params = { saving: 100 };
type Params = typeof params;

const [SHORT_CHEAT, LONG_CHEAT] = [2, 20];

export default class RaceCondition extends Solution<Track, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Track {
    const map = FlatGrid.read(input, '#.SE', { thickness: LONG_CHEAT });
    const [start, end] = [map.find('S'), map.find('E')];
    const places = map.findAll('.SE');
    const times = map.distances(start, '#');
    if (times[end] !== places.length - 1)
      map.fail(start, 'expected one track from S to E, with no branch or gap');
    return { places, times, stride: map.stride };
  }

  part1(track: Track, { saving }: Params): number {
    return sum(track.places, (at) => cheatsFrom(at, track, SHORT_CHEAT, saving));
  }

  part2(track: Track, { saving }: Params): number {
    return sum(track.places, (at) => cheatsFrom(at, track, LONG_CHEAT, saving));
  }
}

function cheatsFrom(at: number, { times, stride }: Track, longest: number, saving: number): number {
  const time = times[at]!;
  let cheats = 0;
  for (let dy = 0; dy <= longest; dy++) {
    const row = at + dy * stride;
    for (let dx = dy === 0 ? 1 : dy - longest; dx <= longest - dy; dx++) {
      const other = times[row + dx]!;
      const spare = Math.abs(other - time) - Math.abs(dx) - dy - saving;
      // This adds 1 if neither is negative. Walls come too irregularly for a branch to be fast.
      cheats += ~(other | spare) >>> 31;
    }
  }
  return cheats;
}
