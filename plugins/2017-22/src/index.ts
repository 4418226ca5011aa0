// Sporifica Virus: https://adventofcode.com/2017/day/22
// The states are numbered so that a node's state gives the turn, and adding to it gives the next state. The endless
// grid is made of small tiles as the carrier reaches them, so it may wander any distance, and a step is an addition.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid, OUTSIDE } from '@adventkit/lib/grid';
import { DIRECTIONS, move, point, PointMap, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

const params = { bursts: 10_000, evolvedBursts: 10_000_000 };
type Params = typeof params;

type Tile = { place: Point; cells: Uint8Array; neighbours: (Tile | undefined)[] };
type Carrier = { at: number; facing: number; burstsLeft: number; infections: number };

/** The states in order are clean, weakened, infected and flagged: each is one quarter turn more to the right. */
const CLEAN = 0;
const INFECTED = 2;
const SIDE = 64;

export default class SporificaVirus extends Solution<FlatGrid, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    const map = FlatGrid.read(input, '.#');
    if (map.width % 2 === 0 || map.height % 2 === 0) {
      input.fail(`a map of ${map.width} by ${map.height} has no middle. Was the input cut short?`);
    }
    return map;
  }

  part1(map: FlatGrid, { bursts }: Params): number {
    return countInfections(map, bursts, 2);
  }

  part2(map: FlatGrid, { evolvedBursts }: Params): number {
    return countInfections(map, evolvedBursts, 1);
  }
}

/** `advance` is how many states a burst moves a node on by. */
function countInfections(map: FlatGrid, bursts: number, advance: number): number {
  const blank = FlatGrid.blank(SIDE, SIDE, CLEAN);
  const tiles = new PointMap<Tile>();
  const tileAt = (place: Point): Tile => {
    if (!tiles.has(place))
      tiles.set(place, { place, cells: blank.cells.slice(), neighbours: DIRECTIONS.map(() => undefined) });
    return tiles.get(place)!;
  };
  const locate = (x: number, y: number): [tile: Tile, at: number] => [
    tileAt(point(Math.floor(x / SIDE), Math.floor(y / SIDE))),
    blank.indexOf(x % SIDE, y % SIDE),
  ];
  for (const node of map.findAll('#')) {
    const [tile, at] = locate(map.x(node), map.y(node));
    tile.cells[at] = INFECTED;
  }

  const steps = new Int32Array(blank.steps);
  const [first, at] = locate(map.width >> 1, map.height >> 1);
  const carrier = { at, facing: 0, burstsLeft: bursts, infections: 0 };
  for (let tile = first; carrier.burstsLeft > 0;) {
    work(carrier, tile.cells, steps, advance);
    tile = tile.neighbours[carrier.facing] ??= tileAt(move(tile.place, DIRECTIONS[carrier.facing]!));
    carrier.at -= SIDE * steps[carrier.facing]!;
  }
  return carrier.infections;
}

/** Takes bursts until the carrier steps off the tile, or there are none left. */
function work(carrier: Carrier, cells: Uint8Array, steps: Int32Array, advance: number): void {
  let { at, facing, burstsLeft, infections } = carrier;
  for (; burstsLeft > 0; burstsLeft--) {
    const state = cells[at]!;
    if (state === OUTSIDE) break;
    const next = (state + advance) & 3;
    cells[at] = next;
    // A branch here would be guessed wrong too often.
    infections += ((1 << INFECTED) >> next) & 1;
    facing = (facing + state + 3) & 3;
    at += steps[facing]!;
  }
  carrier.at = at;
  carrier.facing = facing;
  carrier.burstsLeft = burstsLeft;
  carrier.infections = infections;
}
