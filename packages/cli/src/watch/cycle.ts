import { join, resolve } from 'node:path';
import { EXAMPLES_FILE, Fault, readExamples, type Plugin } from '@adventkit/core/host';
import type { App } from '../app.js';
import { BuildError } from '../build/build-error.js';
import { isFresh, type Build, type Sources } from '../build/builder.js';
import { showActivity } from '../render/activity.js';
import { DayReport } from '../render/day-report.js';
import { dayInput } from '../run/day-input.js';
import { faultOf } from '../fault-of.js';
import { runExamples, runInput, type RunOptions } from '../run/run-day.js';
import { fetchIfMissing } from '../site/auto-fetch.js';
import type { FileWatcher } from './file-watcher.js';

export interface WatchOptions extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  readonly file?: string;
}

export interface Cycle extends WatchOptions {
  readonly signal: AbortSignal;
  readonly watcher: FileWatcher;
  /** Only the first cycle and a rerun by key may ask the site, so that saves never become requests. */
  readonly mayFetch: boolean;
}

/** One pass: build, the examples, the real input. Each file is watched before it is read, so no save is missed. */
export async function runCycle(app: App, plugin: Plugin, cycle: Cycle): Promise<void> {
  const { terminal, store } = app;
  const { watcher, signal, file } = cycle;
  const inputPath = file === undefined ? store.inputPath(plugin) : resolve(file);
  watcher.add([join(plugin.folder, 'package.json'), join(plugin.folder, EXAMPLES_FILE), inputPath]);
  await faultOf(() => watcher.add(readExamples(plugin.folder).flatMap(({ path }) => path ?? [])));

  const build = Promise.resolve(await buildWatched(app, plugin, cycle));
  const print = (text: string): void => void (signal.aborted || terminal.print(text));
  const report = new DayReport(print, print);
  const options: RunOptions = {
    ...cycle,
    build,
    report,
    onEvent: showActivity(terminal),
  };
  // An example has parameters of its own, and those on the command line are meant for the input.
  await runExamples(app, plugin, { ...options, params: undefined });

  const input = dayInput(store, plugin, file);
  await runInput(app, plugin, cycle.mayFetch && !file ? fetchIfMissing(app, plugin, input) : input, options);
}

/** Only a build tells which files to watch, so it is repeated if one of them changed before it was watched. */
async function buildWatched(app: App, plugin: Plugin, { watcher, signal }: Cycle): Promise<Build> {
  const isCurrent = (sources: Sources): boolean => {
    signal.throwIfAborted();
    watcher.add(sources.keys());
    return isFresh(sources);
  };
  for (;;) {
    try {
      const build = await app.builder.build(plugin);
      if (isCurrent(build.sources)) return build;
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
      if (isCurrent(error.sources)) throw new Fault(error.message);
    }
  }
}
