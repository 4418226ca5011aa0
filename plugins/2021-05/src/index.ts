// Hydrothermal Venture: https://adventofcode.com/2021/day/5
// Each line is walked over a map with two bits for each point, which keeps it in the cache. A point counts as the
// second line reaches it, so part 2 only adds the diagonals to the map of part 1.
import { natural, Solution, type Input } from '@adventkit/core';
import { bounds, point, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

export type Vent = [from: Point, to: Point];

interface Floor {
  readonly vents: Vent[];
  readonly straightOverlaps: number;
  readonly allOverlaps: number;
}

const MOST_POINTS = 2 ** 30;

export default class HydrothermalVenture extends Solution<Floor> {
  static parseOnce = true;

  parse(input: Input): Floor {
    const vents = input.each`${natural},${natural} -> ${natural},${natural}`.map(
      ([x1, y1, x2, y2], i): Vent => {
        if (x1 !== x2 && y1 !== y2 && Math.abs(x2 - x1) !== Math.abs(y2 - y1)) {
          input.record(i).fail('this line is not level, upright or at 45 degrees');
        }
        return [point(x1, y1), point(x2, y2)];
      },
    );
    const { min, width, height } = bounds([...vents.map(([from]) => from), ...vents.map(([, to]) => to)]);
    if (width * height > MOST_POINTS) input.fail(`a floor of ${width} by ${height} is too large to map`);
    const covers = new Int32Array(Math.ceil((width * height) / 16));
    const straightOverlaps = overlaps(vents.filter(isStraight), covers, min, width);
    const diagonals = vents.filter((vent) => !isStraight(vent));
    return {
      vents,
      straightOverlaps,
      allOverlaps: straightOverlaps + overlaps(diagonals, covers, min, width),
    };
  }

  part1({ straightOverlaps }: Floor): number {
    return straightOverlaps;
  }

  part2({ allOverlaps }: Floor): number {
    return allOverlaps;
  }
}

export function isStraight([from, to]: Vent): boolean {
  return from.x === to.x || from.y === to.y;
}

/** Adds lines to the map, and counts the new overlaps. */
function overlaps(vents: Vent[], covers: Int32Array, corner: Point, width: number): number {
  let total = 0;
  for (const [from, to] of vents) {
    const step = Math.sign(to.y - from.y) * width + Math.sign(to.x - from.x);
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    total += cover(covers, (from.y - corner.y) * width + (from.x - corner.x), step, length);
  }
  return total;
}

/** Adds a line, and counts the points on it that had exactly one. */
function cover(covers: Int32Array, start: number, step: number, length: number): number {
  let seconds = 0;
  for (let left = length, at = start; left >= 0; left--, at += step) {
    const shift = (at & 15) << 1;
    // A point's bits go from 00 to 01 to 11.
    const lines = covers[at >> 4]! >> shift;
    seconds += lines & ~(lines >> 1) & 1;
    covers[at >> 4]! |= (((lines & 1) << 1) | 1) << shift;
  }
  return seconds;
}
