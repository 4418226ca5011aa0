// The reference's answers to the user's own input would give the puzzle away, so they are shown only if asked for.
import type { Result } from '../../solving/result.js';
import type { Comparison } from './comparison.js';
import { answerOf, type Run } from './run.js';
import type { Witness } from './witness.js';

/** The runs on the whole input, as they may be shown. */
export function shownRuns({ runs, reference, isSecret }: Comparison, reveal = false): Run[] {
  return runs.map((run) => (run === reference && isSecret && !reveal ? hide(run, () => true) : run));
}

/** A witness as it may be shown. One that was cut from the real input may still have a real answer, to either part. */
export function shownWitness(witness: Witness, { reference, isSecret }: Comparison, reveal = false): Witness {
  if (!isSecret || reveal || witness.method?.isValid || witness.reference.day !== reference.day)
    return witness;
  const givesAway = ({ part, answer }: Result): boolean => answer === answerOf(reference, part!);
  return { ...witness, reference: hide(witness.reference, givesAway) };
}

function hide(run: Run, isSecret: (result: Result) => boolean): Run {
  const blank = { answer: undefined, picture: undefined, expected: undefined };
  const results = run.results.map((result): Result =>
    result.answer !== undefined && isSecret(result)
      ? { ...result, ...blank, status: 'solved', note: 'hidden', isHidden: true }
      : result,
  );
  return { ...run, results };
}
