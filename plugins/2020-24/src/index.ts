// Lobby Layout: https://adventofcode.com/2020/day/24
// In axial coordinates, hexagons are a square grid with six of its eight steps. The pattern spreads at most one tile a
// day, so an array with that margin holds it, and only black tiles and their neighbours are visited.
import { list, oneOf, refuse, Solution, type Input } from '@adventkit/core';
import { bounds, HEX_POINTY, move, PointSet, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

const params = { days: 100 };
type Params = typeof params;

const MOST_TILES = 2 ** 28;
/** Added to a black tile's count of black neighbours. */
const BLACK = 8;

export default class LobbyLayout extends Solution<Point[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Point[] {
    const step = oneOf('e', 'se', 'sw', 'w', 'nw', 'ne').map((name) => HEX_POINTY[name]);
    const black = new PointSet();
    for (const [path] of input.each`${list(step, '')}`) {
      const tile = path.reduce(move);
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
    const stride = width + 2 * days;
    const size = stride * (height + 2 * days);
    if (size > MOST_TILES) refuse('these tiles are too far apart for the floor to fit in memory');
    const steps = Object.values(HEX_POINTY).map(({ x, y }) => y * stride + x);
    const counts = new Uint8Array(size);
    let tiles = black.map(({ x, y }) => (y - min.y + days) * stride + x - min.x + days);
    for (let day = 0; day < days; day++) tiles = nextDay(tiles, steps, counts);
    return tiles.length;
  }
}

/** `counts` is all 0, before and after. */
function nextDay(black: number[], steps: number[], counts: Uint8Array): number[] {
  const touched = black.slice();
  for (const tile of black) counts[tile] = BLACK;
  for (const tile of black) {
    for (let way = 0; way < steps.length; way++)
      if (counts[tile + steps[way]!]!++ === 0) touched.push(tile + steps[way]!);
  }
  const next: number[] = [];
  for (const tile of touched) {
    const count = counts[tile];
    if (count === 2 || count === BLACK + 1 || count === BLACK + 2) next.push(tile);
    counts[tile] = 0;
  }
  return next;
}
