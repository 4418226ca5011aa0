import { join, resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import type { Plugin } from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { red } from '../../base/text/style.js';
import type { SolverEvent } from '../../child/protocol.js';
import { isFresh } from '../../services/build/fingerprint.js';
import { examplesFileOf, examplesOf } from '../../services/examples-file.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner, type RunOptions } from '../../solving/day-runner.js';
import { Inputs } from '../../solving/inputs.js';
import { isFailure } from '../../solving/result.js';
import type { Runnable } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { Activity } from '../../views/activity.js';
import { DayReport } from '../../views/day-report.js';
import { verdictsText } from '../../views/verdicts.js';
import type { FileWatcher } from './file-watcher.js';

/** What each save runs: the examples and then the input, either alone, or one example. */
export type Focus = 'all' | 'examples' | 'input' | number;

export interface WatchOptions extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  readonly file?: string;
  readonly focus: Focus;
}

export interface CycleOptions extends WatchOptions {
  readonly signal: AbortSignal;
  readonly watcher: FileWatcher;
  /** Only the first cycle and a rerun by key may ask the site, so that saves never become requests. */
  readonly mayFetch: boolean;
}

/** One pass of `aoc watch`. */
@injectable()
export class Cycle {
  constructor(
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Store) private readonly store: Store,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** Each file is watched before it is read, so no save is missed. */
  async run(plugin: Plugin, cycle: CycleOptions): Promise<void> {
    const { runner, terminal } = this;
    const { watcher, signal, file, focus, mayFetch } = cycle;
    const inputPath = file === undefined ? this.store.inputPath(plugin) : resolve(file);
    watcher.add([join(plugin.folder, 'package.json'), examplesFileOf(plugin), inputPath]);
    await faultOf(() => watcher.add(examplesOf(plugin).flatMap(({ path }) => path ?? [])));

    const day = await this.watched(plugin, cycle);
    await day.prepare({ signal });
    const print = (text: string): void => void (signal.aborted || terminal.print(text));
    const activity = new Activity(terminal);
    const onEvent = (event: SolverEvent): void => {
      activity.show(event);
      if (event.type !== 'file') return;
      if (event.isWritten) watcher.ignore(event.path);
      else watcher.add([event.path]);
    };
    const options = {
      ...cycle,
      report: new DayReport(print, print),
      onEvent,
      extras: { tellsFiles: true, isFollowed: true },
    };

    const choice = typeof focus === 'number' ? { number: focus } : 'all';
    // An example has parameters of its own, and those on the command line are meant for the input.
    const results =
      focus === 'input' ? [] : await runner.runExamples(day, choice, { ...options, params: undefined });
    const isHeldBack = focus === 'all' && results.some(isFailure);
    if (focus === 'input' || (focus === 'all' && !isHeldBack)) {
      results.push(...(await runner.runInput(day, this.inputs.of(plugin, { file, mayFetch }), options)));
    }

    if (activity.hasPrinted || results.some(({ error, picture }) => error ?? picture))
      print(`\n${verdictsText(results)}`);
    if (isHeldBack)
      print(`${red('✗')} An example fails, so the input was not run. Press i to run it all the same.`);
  }

  /** Only the day can tell which files to watch, so it is asked again if one changed before it was watched. */
  private async watched(plugin: Plugin, { watcher, signal }: CycleOptions): Promise<Runnable> {
    for (;;) {
      const day = this.runnables.of(plugin);
      const sources = await day.sources();
      signal.throwIfAborted();
      watcher.add(sources.keys());
      if (isFresh(sources)) return day;
    }
  }
}
