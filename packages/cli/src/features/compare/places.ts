import type { Part } from '@adventkit/core/host';
import { columnOf, isUnderName, rowOf, type Found } from '../../solving/program/output.js';
import type { Output } from '../../solving/program/program.js';

/** More lines than this of one form are a log, in which some value is near any answer by chance. */
const MOST_ALIKE = 2;
export const LONG_LOG = 20;
/** A line with more numbers than this shows data, and no answer. */
const MOST_NUMBERS = 3;
const PART_WORD = /\b(one|two|first|second|a|b|ii?)\b/g;

/**
 * Which value of one output each part has been given so far. A "place" names a value by the form of its line, as in
 * "the last line like `total: #`", so that it finds that value in the output for any other input too.
 */
export class Places {
  readonly byPart = new Map<Part, string>();
  /** The places that are known to hold no answer. */
  private readonly ignored = new Set<string>();

  /** @param isShared Whether one process printed both parts, so that they cannot have one place. */
  constructor(
    private readonly output: Output,
    private readonly isShared: boolean,
  ) {}

  isTaken(place: string): boolean {
    return this.isShared && [...this.byPart.values()].includes(place);
  }

  ignore(values: readonly Found[]): void {
    for (const { place } of values) this.ignored.add(place);
  }

  /** Takes the output for one answer, to this part. */
  giveOnly(part: Part, place: string): void {
    this.byPart.clear();
    this.byPart.set(part, place);
  }

  /** The value that a part has been given. */
  of(part: Part): Found | undefined {
    return this.at(part, this.byPart.get(part));
  }

  at(part: Part, place: string | undefined): Found | undefined {
    return this.all(part).find((found) => found.place === place);
  }

  /** The values that a part could still be given. */
  free(part: Part): Found[] {
    const taken = this.ofOtherThan(part);
    return this.all(part).filter(({ place, id }) => !this.isTaken(place) && id !== taken?.id);
  }

  /** The free value on the last line that has any value. */
  last(part: Part): Found | undefined {
    const lastRow = Math.max(...this.all(part).map(rowOf));
    return this.free(part).find((found) => rowOf(found) === lastRow);
  }

  /** The last free value that has a line to itself, and is no part of a log. */
  lastSingle(part: Part): Found | undefined {
    return this.singles(part)[0];
  }

  /** All such values, from the last one back. */
  singles(part: Part): Found[] {
    const other = this.ofOtherThan(part);
    return this.free(part)
      .filter(({ line }) => (line.match(/\d+/g)?.length ?? 0) <= MOST_NUMBERS)
      .filter((found) => !isInLog(found) && (!other || rowOf(found) !== rowOf(other)))
      .sort((a, b) => rowOf(b) - rowOf(a));
  }

  /** The free value on the line next to the other part's answer, on the side where this part belongs. */
  beside(part: Part): Found | undefined {
    const other = this.ofOtherThan(part);
    return other && this.free(part).find((found) => rowOf(found) === rowOf(other) + (part === 1 ? -1 : 1));
  }

  /** The free value next to the other part's answer on its line, on the side where this part belongs. */
  onSameLine(part: Part): Found | undefined {
    const other = this.ofOtherThan(part);
    if (!other || isInLog(other) || isUnderName(other)) return undefined;
    const inOrder = this.free(part)
      .filter((found) => rowOf(found) === rowOf(other) && !this.isAmongOthers(part, found))
      .sort((a, b) => columnOf(a) - columnOf(b));
    return part === 1
      ? inOrder.findLast((found) => columnOf(found) < columnOf(other))
      : inOrder.find((found) => columnOf(found) > columnOf(other));
  }

  /** The value that stands on this part's line where the other part's answer does on its own, if the two have the same words. */
  counterpart(part: Part): Found | undefined {
    const other = this.of(otherThan(part));
    const place = other && isUnderName(other) ? other.place.replace(/\d/, `${part}`) : undefined;
    const found = this.free(part).find((each) => each.place === place);
    const wording = (each: Found): string => wordsOf(each).join().replace(PART_WORD, '');
    return found && wording(found) === wording(other!) ? found : undefined;
  }

  /** Whether a value stands beside the other part's answer, in the same words but for that part's name. */
  isTwin(part: Part, found: Found): boolean {
    const other = otherThan(part);
    if (found !== this.beside(part) || !this.isNamed(other) || isInLog(found)) return false;
    const [own, others] = [wordsOf(found), wordsOf(this.of(other)!)];
    return own.length > 0 && own.every((word) => others.includes(word));
  }

  /** Whether a value is one of several beside the other part's answer, as in a dump of registers. */
  isAmongOthers(part: Part, found: Found): boolean {
    const other = this.ofOtherThan(part);
    if (!other || isUnderName(found) || rowOf(other) !== rowOf(found)) return false;
    return (
      new Set(
        this.all(part)
          .filter((each) => rowOf(each) === rowOf(found))
          .map(({ id }) => id),
      ).size > MOST_NUMBERS
    );
  }

  /** Whether a value stands below the answer to part 1. */
  followsPart1(found: Found): boolean {
    const first = this.of(1);
    return first !== undefined && rowOf(found) > rowOf(first);
  }

  /** Whether some line names a part. */
  isNamed(part: Part): boolean {
    return this.all(part).slice(0, 1).some(isUnderName);
  }

  /** The other part's value, if it stands in the same output. */
  private ofOtherThan(part: Part): Found | undefined {
    return this.isShared ? this.of(otherThan(part)) : undefined;
  }

  private all(part: Part): readonly Found[] {
    return this.output.clues.get(part)?.all.filter(({ place }) => !this.ignored.has(place)) ?? [];
  }
}

export function wordsOf({ line }: Found): string[] {
  return line.toLowerCase().match(/[a-z]+/g) ?? [];
}

export function isInLog({ alike = 1 }: Found): boolean {
  return alike > MOST_ALIKE;
}

export function isInLongLog({ alike = 1 }: Found): boolean {
  return alike > LONG_LOG;
}

export function otherThan(part: Part): Part {
  return part === 1 ? 2 : 1;
}
