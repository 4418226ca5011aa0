import type { Part } from '@adventkit/core/host';
import type { Found } from '../../solving/program/output.js';
import { otherThan } from './places.js';
import { learntPlaces, type Sample } from './samples.js';

export interface Signs {
  readonly samples: readonly Sample[];
  readonly right: ReadonlyMap<Part, string>;
  /** Whether a named mistake of the day gives the value as its answer to a part. */
  readonly isKnownMistake: (part: Part) => Promise<boolean>;
}

/** The part that a program's only answer is meant for, if it is wrong and names none. The surest signs come first. */
export async function partOfLoneValue({ place, answer }: Found, first: Part, signs: Signs): Promise<Part> {
  const { samples, right, isKnownMistake } = signs;
  const other = otherThan(first);
  if (await isKnownMistake(first)) return first;
  // A wrong part 2 often gives the answer to part 1, but a wrong part 1 does not give that to part 2.
  if (learntPlaces(samples, 2).includes(place)) return 2;
  if (await isKnownMistake(other)) return other;
  const gapTo = (part: Part): number => Math.abs(Math.log(Number(answer) / Number(right.get(part))));
  return gapTo(1) < gapTo(2) ? 1 : first;
}
