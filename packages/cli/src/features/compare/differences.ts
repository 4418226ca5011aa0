import type { Part } from '@adventkit/core/host';
import { failureKind, withoutParticulars } from '../../solving/program/failure-kind.js';
import { Program } from '../../solving/program/program.js';
import type { Result } from '../../solving/result.js';
import { answeredParts, answerOf, isProgramRun, resultFor, type Run } from './run.js';

/** How a suspect differs from the reference on one part. A smaller input must show the same, to be the same mistake. */
export interface Difference {
  readonly part: Part;
  readonly kind: 'higher' | 'lower' | 'other' | 'timeout' | 'error';
  /** For an error, what tells it from other errors. */
  readonly error?: string;
}

/** Two runs on one input. */
export interface Pair {
  readonly reference: Run;
  readonly suspect: Run;
}

export interface Disagreement extends Pair {
  readonly difference: Difference;
}

/** The parts on which two runs differ. A part that only one has written, or that both fail, is not one. */
export function differencesOf({ reference, suspect }: Pair): Difference[] {
  return suspect.results.flatMap((theirs) => {
    const ours = resultFor(reference, theirs.part ?? 0);
    if (!ours || !theirs.part || ours.status === 'skipped' || theirs.status === 'skipped') return [];
    return ours.answer === theirs.answer
      ? []
      : { part: theirs.part, ...kindOf(ours, theirs, isProgramRun(suspect)) };
  });
}

export function differenceIn(pair: Pair, part: Part): Difference | undefined {
  return differencesOf(pair).find((difference) => difference.part === part);
}

export function isFailure({ kind }: Difference): boolean {
  return kind === 'timeout' || kind === 'error';
}

/** Of a program that has ended on no input before, a line that names no part may be anything, unless its file names the part. */
export function isSurelyRead({ suspect }: Pair, { part }: Difference): boolean {
  const { day } = suspect;
  const isGuessed = resultFor(suspect, part)?.reading?.certainty === 'guess';
  return !(day instanceof Program) || day.places !== undefined || !isGuessed || day.isNamedAfter(part);
}

/** Whether an answer that was taken for this part is the right one to the other part. */
export function isOtherPartsAnswer({ reference, suspect }: Pair, part: Part): boolean {
  return answerOf(reference, 3 - part) === answerOf(suspect, part);
}

/** The first that matters. The file of part 2 gives no answer to either part when it fails, but was never meant to answer part 1. */
export function foremost<Found extends Disagreement>(all: readonly Found[]): Found | undefined {
  const isOwnPartsFailure = ({ suspect, difference }: Disagreement): boolean =>
    suspect.day instanceof Program &&
    answeredParts(suspect).length === 0 &&
    suspect.day.isNamedAfter(difference.part);
  return all.find(isOwnPartsFailure) ?? all[0];
}

export function isSame(a: Difference, b: Difference): boolean {
  return a.part === b.part && a.kind === b.kind && a.error === b.error;
}

/** Holds each run to the reference, or for a part that the reference lacks, to the first that has it. */
export function disagreementsOf(runs: readonly Run[], trusted: Run): Disagreement[] {
  const byTrust = [trusted, ...runs.filter((run) => run !== trusted)];
  return [1, 2].flatMap((part) => {
    const [first, ...others] = byTrust.filter(
      (run) => (resultFor(run, part)?.status ?? 'skipped') !== 'skipped',
    );
    return others.flatMap((other) => {
      // Where no shipped solution is the judge, a variant that answers is trusted over one that fails.
      const isSwapped = !first!.day.plugin.shipped && answerOf(first!, part) === undefined;
      const pair = isSwapped ? { reference: other, suspect: first! } : { reference: first!, suspect: other };
      return differencesOf(pair)
        .filter((difference) => difference.part === part)
        .map((difference) => ({ ...pair, difference }));
    });
  });
}

/** The parts on which two runs give one answer. */
export function agreedParts({ reference, suspect }: Pair): Part[] {
  return answeredParts(suspect).filter((part) => answerOf(suspect, part) === answerOf(reference, part));
}

function kindOf(
  { answer: right = '' }: Result,
  theirs: Result,
  isProgram: boolean,
): Omit<Difference, 'part'> {
  const { answer, status, error } = theirs;
  if (status === 'timeout') return { kind: 'timeout' };
  if (answer === undefined)
    return { kind: 'error', error: (isProgram ? failureKind : withoutParticulars)(error?.message ?? '') };
  if (!/^-?\d+$/.test(right) || !/^-?\d+$/.test(answer)) return { kind: 'other' };
  return { kind: BigInt(answer) > BigInt(right) ? 'higher' : 'lower' };
}
