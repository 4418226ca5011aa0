// Reindeer Olympics: https://adventofcode.com/2015/day/14
// A reindeer's distance at any second follows from its whole cycles and what is left of one. In part 2 a leader stays
// alone in front at least until another gets to where it is now, so it has the points for all those seconds at once.
import { between, natural, Solution, word, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { seconds: 2503 };
type Params = typeof params;

interface Reindeer {
  readonly name: string;
  readonly speed: number;
  readonly flight: number;
  readonly cycle: number;
}

export default class ReindeerOlympics extends Solution<Reindeer[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { seconds }: Params): Reindeer[] {
    const pace = between(0, Math.floor(Number.MAX_SAFE_INTEGER / seconds));
    const lines = input.each`${word} can fly ${pace} km/s for ${between(1, Infinity)} seconds, but then must rest for ${natural} seconds.`;
    return lines.map(([name, speed, flight, rest]) => ({ name, speed, flight, cycle: flight + rest }));
  }

  part1(herd: Reindeer[], { seconds }: Params): number {
    return max(herd, (reindeer) => distanceAt(reindeer, seconds));
  }

  part2(herd: Reindeer[], { seconds }: Params): number {
    const points = herd.map(() => 0);
    const distances = new Float64Array(herd.length);
    for (let second = 1; second <= seconds;) {
      let lead = 0;
      for (let at = 0; at < herd.length; at++)
        lead = Math.max(lead, (distances[at] = distanceAt(herd[at]!, second)));
      const leader = distances.indexOf(lead);
      let safe = seconds - second + 1;
      for (let at = 0; at < herd.length; at++)
        if (at !== leader) safe = Math.min(safe, secondsToGo(herd[at]!, lead, second));
      for (let at = 0; at < herd.length; at++) if (distances[at] === lead) points[at]! += safe;
      second += safe;
    }
    return max(points);
  }
}

function distanceAt({ speed, flight, cycle }: Reindeer, second: number): number {
  const cycles = Math.floor(second / cycle);
  return speed * (cycles * flight + Math.min(second - cycles * cycle, flight));
}

/** How long after `now` a reindeer first reaches a distance, and at least 1. */
function secondsToGo({ speed, flight, cycle }: Reindeer, distance: number, now: number): number {
  if (distance === 0) return 1;
  if (speed === 0) return Infinity;
  const flying = Math.ceil(distance / speed);
  const rests = Math.ceil(flying / flight) - 1;
  return Math.max(flying + rests * (cycle - flight) - now, 1);
}
