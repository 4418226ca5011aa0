// Race Condition: https://adventofcode.com/2024/day/20
// The track has no branch, so a cheat saves the difference between its ends' times, less its own length. The ends
// in reach of a place form a diamond. One that is late enough saves enough even by the longest cheat, so a count of
// those is kept as the diamond slides along the track. That leaves only a few ends that are nearly so late to be tried.
//
//   . . - + . .
//   . - . . + .
//   - . A B . +     With a reach of 2, a step from A to B takes in the places marked +, and leaves those marked -.
//   . - . . + .
//   . . - + . .
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

/** `times` goes by position, and is negative at a wall. The others go by time. */
interface Track {
  readonly places: Int32Array;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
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
    const open = map.findAll('.SE');
    const times = map.distances(start, '#');
    if (times[end] !== open.length - 1)
      map.fail(start, 'expected one track from S to E, with no branch or gap');
    const places = new Int32Array(open.length);
    for (const at of open) places[times[at]!] = at;
    return {
      places,
      xs: places.map((at) => map.x(at)),
      ys: places.map((at) => map.y(at)),
      times,
      stride: map.stride,
    };
  }

  part1(track: Track, { saving }: Params): number {
    return countCheats(track, SHORT_CHEAT, saving);
  }

  part2(track: Track, { saving }: Params): number {
    return countCheats(track, LONG_CHEAT, saving);
  }
}

function countCheats(track: Track, longest: number, saving: number): number {
  const { places, xs, ys } = track;
  const lead = Math.max(saving + longest, 1);
  const distance = (a: number, b: number): number => Math.abs(xs[a]! - xs[b]!) + Math.abs(ys[a]! - ys[b]!);
  let cheats = 0;
  /** The places in reach that come `lead` or more after this one. */
  let late = 0;
  // Going backwards, no place is late enough at first.
  for (let time = places.length - 2; time >= 0; time--) {
    const firstLate = time + lead;
    if (firstLate < places.length) {
      late += gainFromStep(track, places[time + 1]!, places[time]!, longest, firstLate);
      if (distance(time, firstLate) <= longest) late++;
    }
    cheats += late;
    for (let end = time + Math.max(saving, 1); end < Math.min(firstLate, places.length); end++) {
      const length = distance(time, end);
      if (length <= longest && end - time - length >= saving) cheats++;
      // No place before this many more can be in reach.
      else end += Math.max(length - longest - 1, 0);
    }
  }
  return cheats;
}

/** How many more places that come after a time are in reach once the diamond has taken a step. */
function gainFromStep(
  { times, stride }: Track,
  from: number,
  to: number,
  reach: number,
  after: number,
): number {
  const step = to - from;
  const sideways = Math.abs(step) === 1 ? stride : 1;
  let gain = 0;
  for (let aside = -reach; aside <= reach; aside++) {
    const edge = aside * sideways + (reach - Math.abs(aside)) * step;
    // A sign bit is 1 for a later place. Walls come too irregularly for a branch to be fast.
    gain += ((after - times[to + edge]!) >>> 31) - ((after - times[from - edge]!) >>> 31);
  }
  return gain;
}
