import { labelOf, type BrokenPlugin, type Plugin } from '@adventkit/core/host';
import type { App } from '../app.js';
import type { Build } from '../build/builder.js';
import { bar } from '../render/quantities.js';
import { describeBroken } from '../selection.js';
import { displayPath } from '../workspace.js';
import type { Result } from './result.js';

/** Runs plugins, `jobs` at a time, with progress. The rows keep the plugins' order whichever ends first. */
export async function runMany(
  app: App,
  plugins: readonly Plugin[],
  jobs: number,
  runOne: (plugin: Plugin, build: Promise<Build>) => Promise<Result[]>,
): Promise<Result[]> {
  // All builds come first, so that no compiler competes with a day that is being timed.
  const builds = plugins.map((plugin) => app.builder.build(plugin));
  await Promise.allSettled(builds);

  const results: Result[][] = [];
  const queue = plugins.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, plugin] of queue) {
      app.terminal.status(`${bar(done / plugins.length, 20)} ${done}/${plugins.length}  ${labelOf(plugin)}`);
      results[index] = await runOne(plugin, builds[index]!);
      done++;
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, plugins.length) }, work));
  return results.flat();
}

export function brokenResult(broken: BrokenPlugin): Result {
  const { year, day, variant, folder } = broken;
  return {
    year,
    day,
    variant,
    folder: displayPath(folder),
    status: 'error',
    error: { message: describeBroken(broken) },
  };
}
