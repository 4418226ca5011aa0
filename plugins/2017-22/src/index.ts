// Sporifica Virus: https://adventofcode.com/2017/day/22
// Four nodes fit in a byte, so a table can give all that the carrier does in a block of 2 by 2, in one look. The endless
// grid is made of tiles of such blocks as the carrier reaches them, so it may wander any distance.
//
//   a node    2 bits: clean 0, weakened 1, infected 2, flagged 3. Part 1 moves on by two, and so uses only 0 and 2.
//   a block   2 by 2 nodes in a byte. visits.ts shows its bits, and makes the table.
//   a tile    32 by 32 blocks, with a border. A step onto the border goes on from the far side of the next tile.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { DIRECTIONS, move, point, PointMap, type Point } from '@adventkit/lib/points';
import { Field, INFECTED, poseOf, shiftOf, tabulateVisits, type Visits } from './visits.js';

export { generate } from './generate.js';

const params = { bursts: 10_000, evolvedBursts: 10_000_000 };
type Params = typeof params;

interface Tile {
  readonly place: Point;
  readonly blocks: Int16Array;
  readonly neighbours: (Tile | undefined)[];
}

interface Carrier {
  at: number;
  pose: number;
  burstsLeft: number;
  infections: number;
}

/** The blocks along a tile's side. A border lies round them. */
const SIDE = 32;
const BORDER = -1;
/** A longer visit to a block takes more than one look. */
const LONG_VISIT = 16;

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

function countInfections(map: FlatGrid, bursts: number, advance: number): number {
  const layout = FlatGrid.blank(SIDE, SIDE, 0);
  const clean = new Int16Array(layout.cells).map((cell) => (cell === 0 ? 0 : BORDER));
  const tiles = new PointMap<Tile>();
  const tileAt = (place: Point): Tile => {
    if (!tiles.has(place)) tiles.set(place, { place, blocks: clean.slice(), neighbours: [] });
    return tiles.get(place)!;
  };
  const locate = (x: number, y: number): [tile: Tile, at: number] => [
    tileAt(point(Math.floor(x / 2 / SIDE), Math.floor(y / 2 / SIDE))),
    layout.indexOf((x >> 1) % SIDE, (y >> 1) % SIDE),
  ];
  for (const { x, y } of map.findAll('#').map((node) => map.pointAt(node))) {
    const [tile, at] = locate(x, y);
    tile.blocks[at]! |= INFECTED << shiftOf(x, y);
  }

  const [x, y] = [map.width >> 1, map.height >> 1];
  const [first, at] = locate(x, y);
  const carrier = { at, pose: poseOf(x, y, 0), burstsLeft: bursts, infections: 0 };
  let tile = first;
  // The last few bursts are taken singly, so as to stop at the right one.
  for (const mostBursts of [LONG_VISIT, 1]) {
    const visits = tabulateVisits(advance, mostBursts, layout.stride);
    while (work(carrier, tile.blocks, visits, mostBursts)) {
      const facing = carrier.pose >> Field.FacingShift;
      tile = tile.neighbours[facing] ??= tileAt(move(tile.place, DIRECTIONS[facing]!));
      carrier.at -= SIDE * layout.steps[facing]!;
    }
  }
  return carrier.infections;
}

/** Visits blocks while enough bursts are left, and says whether it stopped because the carrier left the tile. */
function work(carrier: Carrier, blocks: Int16Array, visits: Visits, mostBursts: number): boolean {
  const { results, moves, bursts, infections } = visits;
  let { at, pose, burstsLeft } = carrier;
  let caused = 0;
  while (burstsLeft >= mostBursts && blocks[at] !== BORDER) {
    const index = pose | blocks[at]!;
    blocks[at] = results[index]! & Field.BlockMask;
    pose = results[index]! & ~Field.BlockMask;
    at += moves[index]!;
    burstsLeft -= bursts[index]!;
    caused += infections[index]!;
  }
  carrier.at = at;
  carrier.pose = pose;
  carrier.burstsLeft = burstsLeft;
  carrier.infections += caused;
  return blocks[at] === BORDER;
}
