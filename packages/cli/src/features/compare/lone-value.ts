import type { Part } from '@adventkit/core/host';
import { gapBetween } from '../../solving/program/choice.js';
import type { Found } from '../../solving/program/output.js';
import { otherThan } from './places.js';
import { learntPlaces, type Sample } from './samples.js';

export interface Signs {
  readonly samples: readonly Sample[];
  readonly right: ReadonlyMap<Part, string>;
  /** Whether a named mistake of the day gives the value as its answer to a part. */
  readonly isKnownMistake: (part: Part) => Promise<boolean>;
  /** The part that a file beside the program is named after. */
  readonly doneElsewhere?: Part;
}

/** The part that a program's only answer is meant for, if it is wrong and names none. The surest signs come first. */
export async function partOfLoneValue(
  found: Found,
  first: Part,
  signs: Signs,
): Promise<{ meant: Part; isSure: boolean }> {
  for (const part of [first, otherThan(first)])
    if (await signs.isKnownMistake(part)) return { meant: part, isSure: true };
  return { meant: likelierPart(found, first, signs), isSure: false };
}

function likelierPart({ place, answer }: Found, first: Part, { samples, right, doneElsewhere }: Signs): Part {
  if (doneElsewhere) return otherThan(doneElsewhere);
  // A wrong part 2 often gives the answer to part 1, but a wrong part 1 does not give that to part 2.
  if (learntPlaces(samples, 2).includes(place)) return 2;
  return gapBetween(answer, right.get(1)) < gapBetween(answer, right.get(2)) ? 1 : first;
}
