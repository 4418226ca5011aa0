// Lobby Layout: https://adventofcode.com/2020/day/24
// In axial coordinates, hexagons are a square grid with six of its eight steps. The pattern spreads at most one tile a
// day, so rows with that margin hold it. A tile is a bit, so one operation counts a neighbour for 32 of them.
//
//   . N N     The neighbours of the tile T are the row above and its shift one way, the row below and its shift the
//   N T N     other way, and both shifts of T's own row.
//   N N .
import { list, oneOf, refuse, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';
import { bounds, HEX_POINTY, point, PointSet, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

const params = { days: 100 };
type Params = typeof params;

const MOST_TILES = 2 ** 28;

export default class LobbyLayout extends Solution<Point[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Point[] {
    const step = oneOf('e', 'se', 'sw', 'w', 'nw', 'ne').map((name) => HEX_POINTY[name]);
    const black = new PointSet();
    for (const [path] of input.each`${list(step, '')}`) {
      const tile = endOf(path);
      if (!black.delete(tile)) black.add(tile);
    }
    return [...black];
  }

  part1(black: Point[]): number {
    return black.length;
  }

  part2(black: Point[], { days }: Params): number {
    if (black.length === 0) return 0;
    const { min, width, height } = bounds(black);
    if ((width + 2 * days) * (height + 2 * days) > MOST_TILES)
      refuse('these tiles are too far apart for the floor to fit in memory');
    const margin = days + 1;
    const stride = Math.ceil((width + 2 * margin) / 32);
    let floor = new Int32Array(stride * (height + 2 * margin));
    let next = floor.slice();
    for (const { x, y } of black) {
      const column = x - min.x + margin;
      floor[(y - min.y + margin) * stride + (column >> 5)]! |= 1 << column;
    }
    for (let emptyRows = days; emptyRows > 0; emptyRows--) {
      flip(floor, next, stride, emptyRows * stride);
      [floor, next] = [next, floor];
    }
    return sum(floor, (word) => bitCount(word >>> 0));
  }
}

function endOf(path: Point[]): Point {
  let [x, y] = [0, 0];
  for (const step of path) {
    x += step.x;
    y += step.y;
  }
  return point(x, y);
}

/** Plays a day, skipping so many words at each end. The west is in the low bits, and rows end in white tiles. */
function flip(floor: Int32Array, next: Int32Array, stride: number, skipped: number): void {
  for (let at = skipped; at < floor.length - skipped; at++) {
    const here = floor[at]!;
    const west = (here << 1) | (floor[at - 1]! >>> 31);
    const east = (here >>> 1) | (floor[at + 1]! << 31);
    const northWest = floor[at - stride]!;
    const northEast = (northWest >>> 1) | (floor[at - stride + 1]! << 31);
    const southEast = floor[at + stride]!;
    const southWest = (southEast << 1) | (floor[at + stride - 1]! >>> 31);
    // The count on each side is a number of two bits.
    const westOne = west ^ northWest ^ southWest;
    const westTwo = majority(west, northWest, southWest);
    const eastOne = east ^ northEast ^ southEast;
    const eastTwo = majority(east, northEast, southEast);
    const isTwo = ~(westOne ^ eastOne) & (westTwo ^ eastTwo ^ westOne) & ~(westTwo & eastTwo);
    const isOne = (westOne ^ eastOne) & ~(westTwo | eastTwo);
    next[at] = isTwo | (here & isOne);
  }
}

function majority(a: number, b: number, c: number): number {
  return (a & b) | (c & (a | b));
}
