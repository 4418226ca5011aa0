import { DefaultMap } from '@adventkit/lib/collections';
import { code, type FlatGrid } from '@adventkit/lib/grid';

/** The stretches between cubes, for a tilt along `step`. */
interface Lanes {
  readonly step: number;
  /** The lane of each position. */
  readonly laneOf: Int32Array;
  /** The position at which each lane's first rock stops. */
  readonly ends: Int32Array;
}

const CUBE = code('#');
/** Indexes in a grid's steps. */
export const NORTH = 0;
const [EAST, SOUTH, WEST] = [1, 2, 3];

/** The round rocks on a platform that has a border of cubes. */
export class Dish {
  readonly #platform: FlatGrid;
  readonly #rocks: Int32Array;
  readonly #lanes: Lanes[] = [];

  constructor(platform: FlatGrid) {
    this.#platform = platform;
    this.#rocks = Int32Array.from(platform.findAll('O'));
  }

  /** Tilts towards a facing, and returns each lane's first free position. */
  tilt(facing: number): Int32Array {
    const { step, laneOf, ends } = (this.#lanes[facing] ??= lanesOf(this.#platform, facing));
    const rocks = this.#rocks;
    const free = ends.slice();
    for (let i = 0; i < rocks.length; i++) {
      const lane = laneOf[rocks[i]!]!;
      rocks[i] = free[lane]!;
      free[lane]! -= step;
    }
    return free;
  }

  load(): number {
    const { height, stride } = this.#platform;
    const rocks = this.#rocks;
    let load = 0;
    for (let i = 0; i < rocks.length; i++) load += height + 1 - ((rocks[i]! / stride) | 0);
    return load;
  }

  /** The load after each spin, up to a limit or until the next is like the one at the index `first`. */
  spinUntilRepeat(limit: number): { loads: number[]; first: number } {
    const loads: number[] = [];
    const byLoad = new DefaultMap<number, { spin: number; free: Int32Array }[]>(() => []);
    while (loads.length < limit) {
      for (const facing of [NORTH, WEST, SOUTH]) this.tilt(facing);
      const free = this.tilt(EAST);
      const load = this.load();
      const same = byLoad.get(load).find((earlier) => earlier.free.every((at, lane) => at === free[lane]));
      if (same) return { loads, first: same.spin };
      byLoad.get(load).push({ spin: loads.length, free });
      loads.push(load);
    }
    return { loads, first: 0 };
  }
}

function lanesOf({ cells, steps }: FlatGrid, facing: number): Lanes {
  const step = steps[facing]!;
  const laneOf = new Int32Array(cells.length);
  const ends: number[] = [];
  for (let end = 0; end < cells.length; end++) {
    if (cells[end] === CUBE || cells[end + step] !== CUBE) continue;
    for (let at = end; cells[at] !== CUBE; at -= step) laneOf[at] = ends.length;
    ends.push(end);
  }
  return { step, laneOf, ends: Int32Array.from(ends) };
}
