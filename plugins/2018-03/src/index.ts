// No Matter How You Slice It: https://adventofcode.com/2018/day/3
// The fabric is two bitmaps, of the inches claimed once and of those claimed again, so a claim's row is a word or two.
//
// Bit n of a word is column n of its strip. Here a claim of columns 2 to 5 is laid on a row, with bit 0 on the left:
//
//   claimed so far   1 1 1 1 0 0 0 0
//   the claim        0 0 1 1 1 1 0 0
//   contested        0 0 1 1 0 0 0 0   gains the bits that both have
//   claimed          1 1 1 1 1 1 0 0   gains the bits that either has
import { between, natural, refuse, Solution, type Input } from '@adventkit/core';
import { findRepeat, max } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

interface Claim {
  readonly id: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** `contested` holds strips 32 inches wide, one after another, with a word for each row. */
interface Fabric {
  readonly claims: Claim[];
  readonly contested: Int32Array;
  readonly height: number;
}

const LARGEST = 20_000;

export default class NoMatterHowYouSliceIt extends Solution<Fabric> {
  static parseOnce = true;

  parse(input: Input): Fabric {
    const [edge, side] = [between(0, LARGEST), between(1, LARGEST)];
    const claims = input.each`#${natural} @ ${edge},${edge}: ${side}x${side}`.map(
      ([id, left, top, width, height]) => ({
        id,
        left,
        top,
        right: left + width - 1,
        bottom: top + height - 1,
      }),
    );
    const twice = findRepeat(claims, ({ id }) => id);
    if (twice >= 0) input.record(twice).warn('an earlier claim has this id too');
    const height = max(claims, ({ bottom }) => bottom) + 1;
    const claimed = new Int32Array(height * ((max(claims, ({ right }) => right) >> 5) + 1));
    const contested = new Int32Array(claimed.length);
    for (const claim of claims) {
      for (let strip = claim.left >> 5; strip <= claim.right >> 5; strip++) {
        const inches = maskOf(claim, strip);
        for (let at = strip * height + claim.top; at <= strip * height + claim.bottom; at++) {
          contested[at]! |= claimed[at]! & inches;
          claimed[at]! |= inches;
        }
      }
    }
    return { claims, contested, height };
  }

  part1({ contested }: Fabric): number {
    let inches = 0;
    for (let at = 0; at < contested.length; at++) inches += bitCount(contested[at]! >>> 0);
    return inches;
  }

  part2(fabric: Fabric): number {
    const intact = fabric.claims.filter((claim) => isIntact(claim, fabric));
    if (intact.length !== 1) refuse(`${intact.length} claims overlap no other, but just one should`);
    return intact[0]!.id;
  }
}

function maskOf({ left, right }: Claim, strip: number): number {
  return (-1 << Math.max(left - 32 * strip, 0)) & (-1 >>> Math.max(32 * strip + 31 - right, 0));
}

function isIntact(claim: Claim, { contested, height }: Fabric): boolean {
  for (let strip = claim.left >> 5; strip <= claim.right >> 5; strip++) {
    const inches = maskOf(claim, strip);
    for (let y = claim.top; y <= claim.bottom; y++) if (contested[strip * height + y]! & inches) return false;
  }
  return true;
}
