// Dragon Checksum: https://adventofcode.com/2016/day/16
// A digit of the checksum is 1 when its stretch of the disk has an even number of ones, so the disk is never
// filled. The ones up to any place are counted by folding that place back, one doubling at a time.
import { chars, InputError, Solution, type Input } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { firstDisk: 272, secondDisk: 35_651_584 };
type Params = typeof params;

export default class DragonChecksum extends Solution<string, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { firstDisk, secondDisk }: Params): string {
    for (const disk of [firstDisk, secondDisk]) {
      if (disk <= 0 || disk % 2 !== 0)
        throw new InputError(
          `a disk of length ${disk} has no checksum. Set the parameter to an even number above 0`,
        );
    }
    return input.read`${chars('01')}`[0];
  }

  part1(seed: string, { firstDisk }: Params): string {
    return checksum(seed, firstDisk);
  }

  part2(seed: string, { secondDisk }: Params): string {
    return checksum(seed, secondDisk);
  }
}

function checksum(seed: string, disk: number): string {
  let stretch = 2;
  while (disk % (2 * stretch) === 0) stretch *= 2;
  const seedOnes = [0];
  for (const bit of seed) seedOnes.push(seedOnes.at(-1)! + Number(bit));
  const ones = times(disk / stretch + 1, (digit) => onesBefore(seedOnes, digit * stretch));
  return times(disk / stretch, (digit) => 1 - ((ones[digit + 1]! - ones[digit]!) % 2)).join('');
}

/**
 * The ones before a place on the disk, given those before each place of the seed.
 * Each bit past a joining 0 is the opposite of its mirror image, so the two have a single one between them.
 *
 *     1 0 0 0 0 [0] 1 1 1 | 1 0    Up to the bar, the three bits on each side of the joint have three ones in all.
 *         ^ ^ ^     ^ ^ ^          That leaves the first two bits to count.
 */
function onesBefore(seedOnes: number[], end: number): number {
  if (end < seedOnes.length) return seedOnes[end]!;
  let joint = seedOnes.length - 1;
  while (2 * joint + 1 < end) joint = 2 * joint + 1;
  const mirrored = end - joint - 1;
  return mirrored + onesBefore(seedOnes, joint - mirrored);
}
