// A compiled program has no trace, and a segmentation fault or an overflow names no line. Its compiler's checks do.
import { basename } from 'node:path';
import { Fault } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import { findingsIn } from '../../services/programs/checked-build.js';
import { Program } from '../../solving/program/program.js';
import { untilStopped, withinBudget } from './budget.js';
import { smallInput } from './run.js';
import { lineFinder, type SourceLine } from './source-lines.js';
import type { Witness } from './witness.js';

/** A line of the program's own that has failed a check. */
export interface FailedCheck extends SourceLine {
  readonly what: string;
}

/** A checked program is many times as slow, and what it has found by the end of its time still counts. */
const SECONDS = { toRun: 5, withBuild: 40 };
/** The later findings often follow from the first. */
const MOST_SHOWN = 3;

/** What the checks find on a witness. If the compiler lacks them, or takes too long, they find nothing. */
export async function failedChecks({ suspect: { day }, text, part }: Witness): Promise<FailedCheck[]> {
  if (!(day instanceof Program)) return [];
  let stderr = '';
  await withinBudget({ budgetSeconds: SECONDS.withBuild, timeoutSeconds: SECONDS.toRun }, (control) =>
    untilStopped(control, async () => {
      const printed = await orFault(() => day.check(smallInput(text), part, control));
      if (!(printed instanceof Fault)) stderr = printed;
    }),
  );

  const findings = findingsIn(stderr);
  if (findings.length === 0) return [];
  const lineAt = lineFinder(day);
  const byLine = new Map<string, FailedCheck>();
  for (const { what, frames } of findings) {
    const own = frames.map(({ path, line }) => lineAt(basename(path), line)).find(Boolean);
    const key = `${own?.path}:${own?.line}`;
    if (own && !byLine.has(key)) byLine.set(key, { ...own, what });
  }
  return [...byLine.values()].slice(0, MOST_SHOWN);
}
