// A program that gives no answer to the real input may hang or crash on a small one, which is then a witness too.
import type { Control } from '../../services/control.js';
import { hasTimeout } from '../../solving/result.js';
import { untilStopped } from './budget.js';
import { differencesOf, foremost, isFailure, isSurelyRead, type Difference } from './differences.js';
import { answeredParts, runOn, smallInput } from './run.js';
import { isSeconded } from './second-opinion.js';
import type { Method } from './shrinking/methods.js';
import type { Trial } from './trials.js';
import { WIDTH, type Searching, type Witness } from './witness.js';

/** A valid input on which the suspect gave no answer. */
export interface Failed extends Trial {
  readonly method: Method;
}

/** The inputs of a search that found no wrong answer. */
export interface Hunted {
  readonly agreed: readonly Trial[];
  readonly hung: readonly Failed[];
  readonly crashed: readonly Failed[];
}

const SEVERAL = 5;
/** Where several inputs end this soon, one that does not has met an endless loop. */
const QUICK_SECONDS = 0.5;
/** Without such runs, the smallest input is given this long, and so many are if none has been solved. */
const PATIENT_SECONDS = 8;
const RETRIED = 4;
/** Some puzzles ask for as many steps on any input. One on which the reference needs longer than this is no small task. */
const LIGHT_NS = 50e6;

export async function findFailure(
  { agreed, hung, crashed }: Hunted,
  { trials, control }: Searching,
): Promise<{ witness?: Witness; rightWhenSmall?: number }> {
  const witnessOf = (trial: Failed, { part }: Difference = foremostDifference(trial)): Witness => ({
    ...trial,
    part,
    tries: trials.count,
    failures: trials.failures.length,
    wasStopped: false,
  });
  const quick = agreed.filter(({ suspect }) => suspect.seconds < QUICK_SECONDS);
  const bySize = shortestFirst(hung);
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
  // A crash may only show that the input is too small, so it is the last resort.
  const [crash] = slow || solved.length > 0 ? [] : shortestFirst(crashed);
  if (crash) return { witness: witnessOf(crash), rightWhenSmall: 0 };
  return {
    witness: slow && witnessOf(slow),
    rightWhenSmall: slow && isAsSmallAs(solved, slow) ? undefined : solved.length,
  };
}

/** The same trials with more time for the suspect, as far as the budget goes. */
async function patiently(trials: readonly Failed[], control: Control): Promise<Failed[]> {
  const { pMapIterable } = await import('p-map');
  const timeoutSeconds = Math.min(control.timeoutSeconds || Infinity, PATIENT_SECONDS);
  const retry = async (trial: Failed): Promise<Failed> => {
    const parts = answeredParts(trial.reference);
    const suspect = await runOn(trial.suspect, smallInput(trial.text), parts, { ...control, timeoutSeconds });
    return { ...trial, suspect };
  };
  const retried: Failed[] = [];
  await untilStopped(control, async () => {
    for await (const trial of pMapIterable(trials, retry, { concurrency: WIDTH })) retried.push(trial);
  });
  return retried;
}

/** Whether the suspect has solved several inputs that are no smaller, so that this one's size is not the cause. */
function isAsSmallAs(solved: readonly Trial[], { text }: Trial): boolean {
  return solved.filter((trial) => trial.text.length >= text.length).length >= SEVERAL;
}

function shortestFirst(trials: readonly Failed[]): Failed[] {
  return trials.toSorted((a, b) => a.text.length - b.text.length);
}

function foremostDifference(trial: Trial): Difference {
  return foremost(differencesOf(trial).map((difference) => ({ ...trial, difference })))!.difference;
}
