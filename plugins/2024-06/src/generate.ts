import { scaled, type Random } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { countTraps, OBSTACLE, patrol, type Route } from './patrol.js';

const FLOOR = code('.');
const TRIES = 600;

/**
 * A square lab. The guard starts away from the edge with a free step ahead, leaves after a long route, and can be
 * trapped. Small labs are crowded, so that she often turns twice on one spot.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(130, Math.sqrt(scale), 7);
  // A long route is rare, so each failure lowers the bar.
  for (let wanted = side * Math.min(side / 3, 35); ; wanted *= 0.9) {
    const lab = FlatGrid.blank(side, side, '.');
    for (const at of lab.positions()) if (random.chance(0.04 + 0.8 / side)) lab.cells[at] = OBSTACLE;
    const start = lab.indexOf(random.int(2, side - 3), random.int(2, side - 3));
    lab.cells[start] = code('^');
    lab.cells[start - lab.stride] = FLOOR;

    const first = patrol(lab, start);
    const route = first && lengthen(random, lab, first);
    if (route && route.places.length > wanted && countTraps(lab, route) > 0) return String(lab);
  }
}

/** Blocks places near the route's end, and keeps each obstacle that leaves a way out that is hardly shorter. */
function lengthen(random: Random, lab: FlatGrid, route: Route): Route {
  for (let tries = 0; tries < TRIES && route.places.length < 0.3 * lab.width * lab.height; tries++) {
    const { places } = route;
    const at = places[random.int(Math.max(2, places.length - 3 * lab.width), places.length - 1)]!;
    lab.cells[at] = OBSTACLE;
    const changed = patrol(lab, places[0]!);
    if (changed && changed.places.length > places.length - lab.width / 8) route = changed;
    else lab.cells[at] = FLOOR;
  }
  return route;
}
