import { Session } from 'node:inspector/promises';
import { Pool } from '@adventkit/core';
import { runParts } from '@adventkit/core/host';
import { loadDay } from './load.js';
import { hostServices } from './output.js';
import type { JobOf } from './protocol.js';

/**
 * Counts the blocks of the day's own code that a first run goes through, and a second. A day that does less the
 * second time has kept something. Timing cannot tell that, since V8's own warm-up looks the same.
 */
export async function countWork(job: JobOf<'count-work'>, bytes: Uint8Array): Promise<[number, number]> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  // The libraries may well set something up once. The bundler names each file in a comment above its code.
  const files = Array.from(job.bundle.code.matchAll(/^\/\/ (.*)$/gm), ({ 1: name, index }) => ({
    index,
    isKit: /kit\/lib\//.test(name!),
  }));
  const isOwn = (offset: number): boolean => !files.findLast(({ index }) => index <= offset)?.isKit;

  // V8 leaves a compiled function out of its count unless the module that holds it ran within that same count.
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
  const [none, one, two] = [await countOf(0), await countOf(1), await countOf(2)];
  return [one - none, two - one];
}
