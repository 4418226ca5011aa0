import { runRound, type Task } from '@adventkit/core/host';
import { reply } from './channel.js';
import { describeOutcome } from './failure.js';
import { loadDay } from './load.js';
import { listenForFiles } from './node-modules.js';
import { hostServices } from './output.js';
import type { JobOf } from './protocol.js';
import { afterRejections } from './rejections.js';
import { ChannelScreen } from './screen.js';
import { ThreadPool } from './thread-pool.js';

/** Runs one round of the job's parts. The CLI asks again for the rest, which so get a new evaluation. */
export async function run(job: JobOf<'run'>, bytes: Uint8Array): Promise<null> {
  const bundle = job.inspect ? (await import('./debugger.js')).waitForDebugger(job.bundle) : job.bundle;
  listenForFiles(
    job.tellsFiles ? (path, isWritten): void => reply({ type: 'file', path, isWritten }) : undefined,
  );
  const { Day, task, works } = loadDay({ ...job, bundle }, bytes);
  const pool = new ThreadPool(bundle, works);
  const screen = job.sendsFrames ? new ChannelScreen() : undefined;
  const hosted: Task = {
    ...task,
    replacements: hostServices(pool, { screen, isQuiet: job.isQuiet }),
    onStep: (part, step) => reply({ type: 'step', part, step }),
    afterStep: afterRejections,
    untimedNs: screen && ((): number => screen.spentNs),
  };
  const round = (): Promise<void> =>
    runRound(Day, hosted, (outcome) => {
      screen?.flush();
      reply({ type: 'outcome', outcome: describeOutcome(outcome) });
    });

  if (job.profileStem === undefined) await round();
  else {
    const name = Day.parseOnce && job.parts.length > 1 ? '' : `-part${job.parts[0]}`;
    await (await import('./profile.js')).profile(round, bundle, `${job.profileStem}${name}.cpuprofile`);
  }
  pool.close();
  return null;
}
