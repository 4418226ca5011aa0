import { firstWhere } from '@adventkit/lib/search';

export type Bot = [x: number, y: number, z: number, radius: number];
/** The least and the greatest value on each of the four diagonal axes, in turn. */
export type Zone = number[];

/** A bot's range. The last axis is the sum of the other three. */
export function zoneOf([x, y, z, r]: Bot): Zone {
  const [a, b, c, d] = [x + y - z, x - y + z, y + z - x, x + y + z];
  return [a - r, a + r, b - r, b + r, c - r, c + r, d - r, d + r];
}

/** Whether a zone holds a whole point: four values that are all even or all odd, the last the sum of the others. */
export function hasPoint(zone: Zone): boolean {
  return hasPointOf(zone, 0) || hasPointOf(zone, 1);
}

function hasPointOf(zone: Zone, parity: number): boolean {
  let [least, most] = [0, 0];
  for (let low = 0; ; low += 2) {
    const first = zone[low]! + ((zone[low]! - parity) & 1);
    const last = zone[low + 1]! - ((zone[low + 1]! - parity) & 1);
    if (first > last) return false;
    if (low === zone.length - 2) return least <= last && most >= first;
    least += first;
    most += last;
  }
}

/** The distance from the origin to a zone's nearest whole point. It must have one. */
export function nearest(zone: Zone): number {
  return firstWhere(0, Infinity, (distance) =>
    hasPoint(zone.map((end, i) => (i % 2 ? Math.min(end, distance) : Math.max(end, -distance)))),
  )!;
}
