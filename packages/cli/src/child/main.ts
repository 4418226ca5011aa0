// The solver process. It does the CLI's jobs one after another, and is killed when it is no longer wanted.
// Every run waits for it to start, so its files load the larger parts of Node only when they need them.
import { nextJob, reply } from './channel.js';
import { describeThrown, ownFrames } from './failure.js';
import { generate, judgeCut } from './generate.js';
import { evaluate, mapStackTraces } from './load.js';
import { captureOutput } from './output.js';
import type { Bundle, Failure, Job, Returns } from './protocol.js';
import { onRejection } from './rejections.js';
import { watchForResidue } from './residue.js';
import { run } from './run.js';

function die(failure: Failure): void {
  reply({ type: 'died', failure });
  process.kill(process.pid, 'SIGKILL');
}

function dieOf(thrown: unknown): void {
  const failure = describeThrown(thrown);
  die({ ...failure, message: `failed: ${failure.message}` });
}

async function perform(job: Job, bytes: Uint8Array): Promise<Returns[Job['kind']]> {
  switch (job.kind) {
    case 'run':
      return run(job, bytes);
    case 'generate':
      return generate(job);
    case 'judge-cut':
      return judgeCut(job);
    case 'sample':
      return (await import('./sample.js')).sample(job, bytes);
    case 'count-work':
      return (await import('./count-work.js')).countWork(job, bytes);
    case 'explain':
    case 'list-mistakes':
    case 'make-mistake':
    case 'catch-mistake':
      return (await import('./working.js')).performOnWorking(job, bytes);
  }
}

async function serve(afterRun: () => void): Promise<void> {
  const hasResidue = watchForResidue();
  for (;;) {
    const { job, bytes } = nextJob();
    const value = await perform(job, bytes);
    // A process that samples serves one day only, so what that day leaves behind harms no other.
    const reusable = job.kind === 'sample' || !hasResidue();
    // One turn of the event loop, so that what is still pending is not blamed on the next job.
    if (reusable) await new Promise((resolve) => setImmediate(resolve));
    if (reusable && job.kind === 'run') afterRun();
    reply({ type: 'done', value, reusable });
  }
}

export { servePool } from './thread-pool.js';

/** The program of a `Worker` that a day starts on one of its own files. */
export function runWorker(bundle: Bundle): void {
  mapStackTraces();
  evaluate(bundle);
}

export function main(afterRun: () => void): void {
  captureOutput();
  mapStackTraces();
  process.on('uncaughtException', dieOf);
  onRejection(dieOf);
  process.on('beforeExit', () => die({ message: 'waits for a promise that never settles' }));
  process.on('exit', (status) => {
    die({
      message: `called process.exit(${status}). Return an answer or throw`,
      stack: ownFrames(new Error()),
    });
  });
  serve(afterRun).catch(dieOf);
}
