import { code, OUTSIDE, type FlatGrid } from '@adventkit/lib/grid';

/** The positions in the order of their first visit, and which way the guard faced on coming to each. */
export interface Route {
  readonly places: number[];
  readonly facings: number[];
}

export const OBSTACLE = code('#');
const UP = 0;

/** The guard's way out of the lab, unless she walks in a loop. */
export function patrol({ cells, steps }: FlatGrid, start: number): Route | undefined {
  const route: Route = { places: [], facings: [] };
  const faced = new Uint8Array(cells.length);
  for (let at = start, facing = UP; cells[at] !== OUTSIDE;) {
    if (faced[at]! & (1 << facing)) return undefined;
    if (faced[at] === 0) {
      route.places.push(at);
      route.facings.push(facing);
    }
    faced[at]! |= 1 << facing;
    if (cells[at + steps[facing]!] === OBSTACLE) facing = (facing + 1) & 3;
    else at += steps[facing]!;
  }
  return route;
}

/** How many places on the route, apart from its start, would trap the guard if they were blocked. */
export function countTraps(lab: FlatGrid, { places, facings }: Route): number {
  const { cells, steps, stride } = lab;
  const stops = stopsOf(lab);
  /** The last trial in which she set out upwards from each position. Every loop has such a stretch. */
  const lastTrial = new Int32Array(cells.length);

  const isTrap = (trial: number): boolean => {
    const extra = places[trial]!;
    let facing = facings[trial]!;
    for (let at = extra - steps[facing]!; cells[at] !== OUTSIDE; facing = (facing + 1) & 3) {
      if (facing === UP) {
        if (lastTrial[at] === trial) return true;
        lastTrial[at] = trial;
      }
      const stop = stops[4 * at + facing]!;
      const isBetween = at < stop ? at < extra && extra <= stop : stop <= extra && extra < at;
      const isBlocked = isBetween && ((facing & 1) === 1 || (extra - at) % stride === 0);
      at = isBlocked ? extra - steps[facing]! : stop;
    }
    return false;
  };

  let traps = 0;
  for (let trial = 1; trial < places.length; trial++) if (isTrap(trial)) traps++;
  return traps;
}

/** Where a straight walk ends, at `4 * position + facing`: before an obstacle, or on the border. */
function stopsOf({ cells, steps }: FlatGrid): Int32Array {
  const stops = new Int32Array(4 * cells.length);
  steps.forEach((step, facing) => {
    // The position ahead is always settled first.
    for (let i = 0; i < cells.length; i++) {
      const at = step < 0 ? i : cells.length - 1 - i;
      const isEnd = cells[at] === OUTSIDE || cells[at + step] === OBSTACLE;
      stops[4 * at + facing] = isEnd ? at : stops[4 * (at + step) + facing]!;
    }
  });
  return stops;
}
