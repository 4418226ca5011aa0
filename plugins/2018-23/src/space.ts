import { firstWhere } from '@adventkit/lib/search';

export type Bot = [x: number, y: number, z: number, radius: number];
/** The least and the greatest value on each of the four diagonal axes, in turn. */
export type Zone = number[];

/** A bot's range. The last axis is the sum of the other three. */
export function zoneOf([x, y, z, radius]: Bot): Zone {
  const zone: Zone = [];
  for (const centre of [x + y - z, x - y + z, y + z - x, x + y + z])
    zone.push(centre - radius, centre + radius);
  return zone;
}

/** Whether a zone holds a whole point: four values that are all even or all odd, the last the sum of the others. */
export function hasPoint(zone: Zone): boolean {
  return [0, 1].some((parity) => {
    const [a, A, b, B, c, C, d, D] = zone.map((end, i) => end + ((end - parity) & 1) * (i % 2 ? -1 : 1));
    return a! <= A! && b! <= B! && c! <= C! && d! <= D! && a! + b! + c! <= D! && A! + B! + C! >= d!;
  });
}

/** The distance from the origin to a zone's nearest whole point. It must have one. */
export function nearest(zone: Zone): number {
  return firstWhere(0, Infinity, (distance) =>
    hasPoint(zone.map((end, i) => (i % 2 ? Math.min(end, distance) : Math.max(end, -distance)))),
  )!;
}
