import { Session } from 'node:inspector/promises';
import { Pool } from '@adventkit/core';
import { runParts } from '@adventkit/core/host';
import { loadDay } from './load.js';
import { hostServices } from './output.js';
import type { Bundle, JobOf } from './protocol.js';

/**
 * Counts the blocks of the day's own code that a first run goes through, and a second. A day that does less the
 * second time has kept something. Timing cannot tell that, since V8's own warm-up looks the same.
 */
export async function countWork(job: JobOf<'count-work'>, bytes: Uint8Array): Promise<[number, number]> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  const isOwn = ownCodeTest(job.bundle);

  // Each count loads the day anew, since V8 leaves out a function whose module did not run within the count.
  const countOf = async (runs: number): Promise<number> => {
    const { Day, task } = loadDay(job, bytes);
    // The pool stays inline, where its work is counted.
    for (let run = 0; run < runs; run++)
      await runParts(Day, { ...task, replacements: hostServices(new Pool(), { isQuiet: true }) });
    const { result } = await session.post('Profiler.takePreciseCoverage');
    return result
      .filter(({ url }) => url.endsWith('index.cjs'))
      .flatMap(({ functions }) => functions.filter(({ ranges }) => isOwn(ranges[0]!.startOffset)))
      .reduce((sum, { ranges }) => ranges.reduce((total, { count }) => total + count, sum), 0);
  };
  const [loading, oneRun, twoRuns] = [await countOf(0), await countOf(1), await countOf(2)];
  return [oneRun - loading, twoRuns - oneRun];
}

/** Tells the day's own code from the library's, which may well set something up once. */
function ownCodeTest({ code }: Bundle): (offset: number) => boolean {
  // The bundler names each file in a comment above its code.
  const headings = [...code.matchAll(/^\/\/ .*$/gm)];
  return (offset) => !headings.findLast(({ index }) => index <= offset)?.[0].includes('kit/lib/');
}
