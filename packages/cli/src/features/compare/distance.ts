// A wrong answer is still more like the right one than any other number is, over several inputs.
import type { Part } from '@adventkit/core/host';
import type { Found } from '../../solving/program/output.js';
import { valueAt, type Sample } from './samples.js';

/** What it adds to be wrong at all, and the most that it adds to be far off. Both are logarithms of a ratio. */
const GAP = { least: 0.3, farthest: 3 };
/** The whole input counts as so many small ones. */
const WHOLE_WEIGHT = 3;

/** How far the values at one place are from the right answers to a part, on the whole input and on small ones. */
export function distanceOf(
  { answer, place }: Found,
  part: Part,
  right: string,
  samples: readonly Sample[],
): number {
  return samples
    .filter((sample) => sample.right.has(part))
    .reduce(
      (sum, sample) => sum + gapOf(valueAt(sample, place), sample.right.get(part)!),
      WHOLE_WEIGHT * gapOf(answer, right),
    );
}

function gapOf(given: string | undefined, right: string): number {
  if (given === right) return 0;
  const gap = Math.abs(Math.log1p(Math.abs(Number(given))) - Math.log1p(Math.abs(Number(right))));
  return GAP.least + (gap <= GAP.farthest ? gap : GAP.farthest);
}
