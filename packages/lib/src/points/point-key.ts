import type { Point } from './point.js';
import type { Point3 } from './point3.js';

/**
 * A `Map` key that equal points share and no others do. Near the origin it is a small integer, which hashes
 * fastest; further out a larger one; and beyond that a string. Keys of points in space are negative.
 */
export function pointKey({ x, y, z }: Point | Point3): number | string {
  if (z === undefined) {
    if (fits(x, 15) && fits(y, 15)) return ((x & 0x7fff) << 15) | (y & 0x7fff);
    if (fits(x, 26) && fits(y, 26)) return 2 ** 52 + (x & 0x3ffffff) * 2 ** 26 + (y & 0x3ffffff);
    return `${x},${y}`;
  }
  if (fits(x, 10) && fits(y, 10) && fits(z, 10))
    return ~(((x & 0x3ff) << 20) | ((y & 0x3ff) << 10) | (z & 0x3ff));
  if (fits(x, 17) && fits(y, 17) && fits(z, 17)) {
    return -(2 ** 52 + (x & 0x1ffff) * 2 ** 34 + (y & 0x1ffff) * 2 ** 17 + (z & 0x1ffff));
  }
  return `${x},${y},${z}`;
}

/** Whether a value is a signed integer of so many bits. */
function fits(value: number, bits: number): boolean {
  return (value << (32 - bits)) >> (32 - bits) === value;
}
