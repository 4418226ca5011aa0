// Finds what may be answers in all that one process of a program has printed.
import type { Part } from '@adventkit/core/host';
import type { Finished } from '../../services/programs/shell.js';
import { saysUnwritten } from './failure-kind.js';
import { cluesByPattern, cluesIn, type Clues } from './output.js';
import { ownDayIn } from './own-day.js';
import { cluesInBoth } from './streams.js';
import { withoutStub } from './stub-function.js';
import type { Shape } from './values.js';

/** What one process printed, and the parts that it may have answered. */
export interface Printed {
  readonly finished: Finished;
  readonly clues: ReadonlyMap<Part, Clues>;
  /** It came to a part 2 that is not written yet. */
  readonly hasStub: boolean;
}

/** What is known of a process before its output is read. */
export interface Expected {
  /** The parts that it may answer. */
  readonly shapes: ReadonlyMap<Part, Shape>;
  readonly day: number;
  /** Its owner's pattern for the answers. */
  readonly prints: string | undefined;
  /** The one part that it is run for, if each part is a run of its own. */
  readonly ownPart: Part | undefined;
  /** Its source, which may show that part 2 is only a stub. */
  readonly source: string | undefined;
  readonly stopsAtStub: boolean;
}

export function printedOf(ended: Finished, expected: Expected): Printed {
  const { shapes, source, stopsAtStub } = expected;
  const isAtStub = stopsAtStub && saysUnwritten(ended.stderr);
  const finished = isAtStub ? { ...ended, status: 0, failure: undefined, stderr: '' } : ended;
  const parts = [...shapes.keys()].filter((part) => part === 1 || !stopsAtStub);
  const all = cluesInBoth(finished, (output) => cluesOf(output, parts, expected));
  const written = withoutStub(all, source);
  return { finished, clues: written ?? all, hasStub: isAtStub || written !== undefined };
}

function cluesOf(output: string, parts: readonly Part[], expected: Expected): Map<Part, Clues> {
  const { ownPart } = expected;
  const clues = cluesFor(output, parts, expected);
  // One part's file answers the other only where it says so.
  const isNamed = (part: Part): boolean => clues.get(part)!.likeliest?.certainty === 'named';
  return ownPart === undefined || parts.every((part) => part === ownPart || isNamed(part))
    ? clues
    : cluesFor(
        output,
        parts.filter((part) => part === ownPart),
        expected,
      );
}

function cluesFor(
  output: string,
  parts: readonly Part[],
  { shapes, day, prints }: Expected,
): Map<Part, Clues> {
  const given = prints === undefined ? undefined : cluesByPattern(output, prints, parts);
  if (given && [...given.values()].some(({ likeliest }) => likeliest)) return given;
  // One pattern stands for all the days, and a day whose output is clear has no need of it.
  const usual = cluesIn(ownDayIn(output, day), new Map(parts.map((part) => [part, shapes.get(part)!])));
  const isGuessed = [...usual.values()].some(({ likeliest }) => likeliest?.certainty === 'guess');
  return given && isGuessed ? given : usual;
}
