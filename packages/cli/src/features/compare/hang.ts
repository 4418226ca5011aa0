// A program that does not end on the real input may not end on a small one either, which is then a witness too.
import type { Control } from '../../services/control.js';
import { Program } from '../../solving/program/program.js';
import { hasTimeout } from '../../solving/result.js';
import { untilStopped } from './budget.js';
import { differencesOf, isFailure, isSurelyRead, type Difference } from './differences.js';
import { answeredParts, runOn, smallInput } from './run.js';
import { isSeconded } from './second-opinion.js';
import type { Method } from './shrinking/methods.js';
import type { Trial } from './trials.js';
import { WIDTH, type Searching, type Witness } from './witness.js';

/** A valid input on which the suspect ran out of time. */
export interface Hung extends Trial {
  readonly method: Method;
}

const SEVERAL = 5;
/** Where several inputs end this soon, one that does not has met an endless loop. */
const QUICK_SECONDS = 0.5;
/** Without such runs, the smallest input is given this long, and so many are if none has been solved. */
const PATIENT_SECONDS = 8;
const RETRIED = 4;
/** Some puzzles ask for as many steps on any input. One on which the reference needs longer than this is no small task. */
const LIGHT_NS = 50e6;

/** @param agreed The inputs of the same search on which the suspect was right. */
export async function findHang(
  hung: readonly Hung[],
  agreed: readonly Trial[],
  { trials, control }: Searching,
): Promise<{ witness?: Witness; rightWhenSmall?: number }> {
  const witnessOf = (trial: Hung, { part }: Difference = ownDifference(trial)): Witness => ({
    ...trial,
    part,
    tries: trials.count,
    wasStopped: false,
  });
  const quick = agreed.filter(({ suspect }) => suspect.seconds < QUICK_SECONDS);
  const bySize = hung.toSorted((a, b) => a.text.length - b.text.length);
  const endless = bySize.find((trial) => isAsSmallAs(quick, trial));
  if (endless) return { witness: witnessOf(endless) };

  const light = bySize.filter(({ reference }) =>
    reference.results.every(({ solveNs = 0 }) => solveNs < LIGHT_NS),
  );
  const retried = await patiently(light.slice(0, agreed.length === 0 ? RETRIED : 1), control);
  for (const trial of retried) {
    const wrong = differencesOf(trial).find(
      (difference) => !isFailure(difference) && isSurelyRead(trial, difference),
    );
    if (
      wrong &&
      (await isSeconded(trial, wrong.part, trial.method, { timeoutSeconds: control.timeoutSeconds }))
    )
      return { witness: witnessOf(trial, wrong) };
  }
  const solved = [...agreed, ...retried.filter((trial) => differencesOf(trial).length === 0)];
  const slow = retried.find(({ suspect }) => hasTimeout(suspect.results));
  return {
    witness: slow && witnessOf(slow),
    rightWhenSmall: slow && isAsSmallAs(solved, slow) ? undefined : solved.length,
  };
}

/** The same trials with more time for the suspect, as far as the budget goes. */
async function patiently(trials: readonly Hung[], control: Control): Promise<Hung[]> {
  const { pMapIterable } = await import('p-map');
  const timeoutSeconds = Math.min(control.timeoutSeconds || Infinity, PATIENT_SECONDS);
  const retry = async (trial: Hung): Promise<Hung> => {
    const parts = answeredParts(trial.reference);
    const suspect = await runOn(trial.suspect, smallInput(trial.text), parts, { ...control, timeoutSeconds });
    return { ...trial, suspect };
  };
  const retried: Hung[] = [];
  await untilStopped(control, async () => {
    for await (const trial of pMapIterable(trials, retry, { concurrency: WIDTH })) retried.push(trial);
  });
  return retried;
}

/** Whether the suspect has solved several inputs that are no smaller, so that this one's size is not the cause. */
function isAsSmallAs(solved: readonly Trial[], { text }: Trial): boolean {
  return solved.filter((trial) => trial.text.length >= text.length).length >= SEVERAL;
}

/** The file of part 2 gives no answer to either part when it hangs, but was never meant to answer part 1. */
function ownDifference(trial: Trial): Difference {
  const { day } = trial.suspect;
  const differences = differencesOf(trial);
  return differences.find(({ part }) => day instanceof Program && day.isNamedAfter(part)) ?? differences[0]!;
}
