import type { Random } from '@adventkit/core';
import { bestOfAll, bestOfSize, summedPower } from './squares.js';

/** A serial number of four digits with no tie in either part. Its best square is under 20 wide, as real ones are. */
export function generate(random: Random): string {
  for (;;) {
    const serial = random.int(1000, 9999);
    const sums = summedPower(serial);
    if (bestOfSize(sums, 3).isTied) continue;
    const { size, isTied } = bestOfAll(sums);
    if (!isTied && size < 20) return String(serial);
  }
}
