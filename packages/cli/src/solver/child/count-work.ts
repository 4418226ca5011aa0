import { Session } from 'node:inspector/promises';
import { runParts } from '@adventkit/core/host';
import type { JobOf } from '../protocol.js';
import { loadDay } from './load.js';

/**
 * Counts the blocks of the plugin's code that each of three runs goes through. A day that does less the second
 * time has kept something. Timing cannot tell that, since V8's own warm-up looks the same.
 */
export async function countWork(job: JobOf<'count-work'>, bytes: Uint8Array): Promise<number[]> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  const takeCount = async (): Promise<number> => {
    const { result } = await session.post('Profiler.takePreciseCoverage');
    return result
      .filter(({ url }) => url.endsWith('index.cjs'))
      .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
      .reduce((sum, { count }) => sum + count, 0);
  };

  const { Day, task } = loadDay(job, bytes);
  await takeCount();
  const counts: number[] = [];
  for (let run = 0; run < 3; run++) {
    await runParts(Day, task);
    counts.push(await takeCount());
  }
  return counts;
}
