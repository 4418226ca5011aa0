// A program that does not end on the real input may not end on a small one either, which is then a witness too.
import { hasTimeout } from '../../solving/result.js';
import { untilStopped } from './budget.js';
import { differencesOf } from './differences.js';
import { answeredParts, runOn, smallInput } from './run.js';
import type { Findings } from './search.js';
import { isSeconded } from './second-opinion.js';
import type { Method } from './shrinking/methods.js';
import type { Trial } from './trials.js';
import type { Searching, Witness } from './witness.js';

/** A valid input on which the suspect ran out of time. */
export interface Hung extends Trial {
  readonly method: Method;
}

const SEVERAL = 5;
/** Where several inputs end this soon, one that does not has met an endless loop. */
const QUICK_SECONDS = 0.5;
/** Without such runs, the smallest input is given this long. */
const PATIENT_SECONDS = 6;
/** Some puzzles ask for as many steps on any input. One on which the reference needs longer than this is no small task. */
const LIGHT_NS = 50e6;

/** @param agreed The inputs of the same search on which the suspect was right. */
export async function findHang(
  hung: readonly Hung[],
  agreed: readonly Trial[],
  { trials, control }: Searching,
): Promise<Findings> {
  const witnessOf = (trial: Hung): Witness => ({
    ...trial,
    part: differencesOf(trial)[0]!.part,
    tries: trials.count,
    wasStopped: false,
  });
  const quick = agreed.filter(({ suspect }) => suspect.seconds < QUICK_SECONDS);
  const bySize = hung.toSorted((a, b) => a.text.length - b.text.length);
  const endless = bySize.find((trial) => isAsSmallAs(quick, trial));
  if (endless) return { witness: witnessOf(endless) };

  let findings: Findings = { rightWhenSmall: agreed.length };
  const light = bySize.find(({ reference }) =>
    reference.results.every(({ solveNs = 0 }) => solveNs < LIGHT_NS),
  );
  if (!light) return findings;
  await untilStopped(control, async () => {
    const timeoutSeconds = Math.min(control.timeoutSeconds || Infinity, PATIENT_SECONDS);
    const parts = answeredParts(light.reference);
    const suspect = await runOn(light.suspect, smallInput(light.text), parts, { ...control, timeoutSeconds });
    const trial = { ...light, suspect };
    const [difference] = differencesOf(trial);
    if (!difference) findings = { rightWhenSmall: agreed.length + 1 };
    else if (hasTimeout(suspect.results))
      findings = { ...(isAsSmallAs(agreed, trial) ? {} : findings), witness: witnessOf(trial) };
    else if (difference.kind !== 'error' && (await isSeconded(trial, difference.part, light.method, control)))
      findings = { witness: witnessOf(trial) };
  });
  return findings;
}

/** Whether the suspect has solved several inputs that are no smaller, so that this one's size is not the cause. */
function isAsSmallAs(solved: readonly Trial[], { text }: Trial): boolean {
  return solved.filter((trial) => trial.text.length >= text.length).length >= SEVERAL;
}
