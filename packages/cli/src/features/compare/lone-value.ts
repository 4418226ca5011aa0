// A program for one part alone looks just like a wrong program for the other.
import type { Part } from '@adventkit/core/host';
import { rowOf, type Found } from '../../solving/program/output.js';
import { distanceOf } from './distance.js';
import { wordsOf, type Places } from './places.js';
import { isAlwaysAlike, valueAt, type Sample } from './samples.js';

interface Hints {
  readonly samples: readonly Sample[];
  readonly right: ReadonlyMap<Part, string>;
  /** Whether a named mistake of the day gives the value as its answer to a part. */
  readonly isKnownMistake: (part: Part) => Promise<boolean>;
  /** Whether the program's file is named after part 1. People often write part 2 over part 1 there. */
  readonly isInFileOfPart1: boolean;
  /** The part that a file beside the program is named after. */
  readonly doneElsewhere?: Part;
}

/**
 * A value is for part 2 if its distance from that part's answers is less than so many times that from part 1's. The
 * figures are those that told the parts apart best on wrong programs from public repositories.
 */
const NEARER = { usually: 0.8, inFileOfPart1: 0.4, besidePart1: 2 };

/** The part that a program's only answer is meant for, if it is wrong and names none. */
export async function partOfLoneValue(found: Found, hints: Hints): Promise<{ meant: Part; isSure: boolean }> {
  const { right, isKnownMistake, isInFileOfPart1, doneElsewhere } = hints;
  const samples = hints.samples.filter((sample) => sample.right.size === 2 && !sample.isShared);
  const distance = (part: Part): number => distanceOf(found, part, right.get(part)!, samples);
  const nearerPart = (times: number): Part => (distance(2) < times * distance(1) ? 2 : 1);
  if (isInFileOfPart1) {
    const meant = nearerPart(NEARER.inFileOfPart1);
    return { meant, isSure: meant === 1 };
  }
  for (const part of [1, 2] as const) if (await isKnownMistake(part)) return { meant: part, isSure: true };
  const [hit, other] = ([1, 2] as const).filter((part) => hasBeenRight(found, part, hints.samples));
  if (hit && !other) return { meant: hit, isSure: false };
  const times =
    doneElsewhere === 1 ? NEARER.besidePart1 : doneElsewhere ? NEARER.inFileOfPart1 : NEARER.usually;
  return { meant: nearerPart(times), isSure: false };
}

/** Whether a place has had a part's answer on small inputs. One digit alone may stand there by chance. */
function hasBeenRight({ place }: Found, part: Part, samples: readonly Sample[]): boolean {
  const hits = samples.flatMap((sample) => {
    const right = sample.isShared ? undefined : sample.right.get(part);
    return right !== undefined && valueAt(sample, place) === right ? right : [];
  });
  return hits.join('').length > 1;
}

/** The two values that the parts were given, if they are one answer: a running total or a debug line, and the result. */
export function echoIn(
  places: Places,
  samples: readonly Sample[],
  right: ReadonlyMap<Part, string>,
): { earlier: Found; later: Found } | undefined {
  const [first, second] = [places.of(1), places.of(2)];
  if (!first || !second || places.isNamed(1) || places.isNamed(2)) return undefined;
  if (first.answer !== second.answer || !isAlwaysAlike(samples, first.place, second.place)) return undefined;
  // Two lines of one form may well be two parts, of which the second is still a copy of the first.
  if (first.alike === 2 && second.alike === 2 && second.answer !== right.get(2)) return undefined;
  return rowOf(first) > rowOf(second) ? { earlier: second, later: first } : { earlier: first, later: second };
}

/** Whether the later line has the words of the one just above it and some more, as `New total: 35` has after `Total: 35`. */
export function isVariation({ earlier, later }: { earlier: Found; later: Found }): boolean {
  const [before, after] = [wordsOf(earlier), wordsOf(later)];
  const isNext = rowOf(later) === rowOf(earlier) + 1 && earlier.alike === 1 && later.alike === 1;
  const isSumming = after.some((word) => /^(final|total|answer)$/.test(word) && !before.includes(word));
  return isNext && !isSumming && before.length > 0 && before.every((word) => after.includes(word));
}
