import { runRound, type Task } from '@adventkit/core/host';
import type { JobOf } from '../protocol.js';
import { reply } from './channel.js';
import { describeOutcome } from './failure.js';
import { loadDay } from './load.js';
import { hostServices } from './output.js';

/** Runs one round of the job's parts. The CLI asks again for the rest, which so get a new evaluation. */
export async function run(job: JobOf<'run'>, bytes: Uint8Array): Promise<null> {
  if (job.inspect) (await import('./debugger.js')).waitForDebugger();
  const { Day, task } = loadDay(job, bytes);
  const onStep: Task['onStep'] = (part, step) => reply({ type: 'step', part, step });
  const round = (): Promise<void> =>
    runRound(Day, { ...task, replacements: hostServices(), onStep }, (outcome) =>
      reply({ type: 'outcome', outcome: describeOutcome(outcome) }),
    );

  if (job.profileStem === undefined) await round();
  else {
    const name = Day.parseOnce && job.parts.length > 1 ? '' : `-part${job.parts[0]}`;
    await (await import('./profile.js')).profile(round, job.bundle, `${job.profileStem}${name}.cpuprofile`);
  }
  return null;
}
