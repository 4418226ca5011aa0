import { resolve } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { folderName, labelOf, type Plugin } from '@adventkit/core/host';
import { bar } from '../../base/text/quantities.js';
import { dim } from '../../base/text/style.js';
import type { SolverEvent } from '../../child/protocol.js';
import { Catalogue, describeBroken } from '../../services/catalogue.js';
import { Terminal } from '../../services/terminal.js';
import { Workspace } from '../../services/workspace.js';
import { DayRunner, type RunOptions } from '../../solving/day-runner.js';
import type { ExampleChoice } from '../../solving/example-choice.js';
import { Inputs } from '../../solving/inputs.js';
import { brokenResult, isFailure, type Result } from '../../solving/result.js';
import type { Runnable } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { isOneDay, select, type Selection } from '../../solving/selection.js';
import { Activity } from '../../views/activity.js';
import { DayReport } from '../../views/day-report.js';
import { verdictsText } from '../../views/verdicts.js';
import { usualJobs } from './jobs.js';
import { skipsOf, unmetExpectations } from './shortfalls.js';
import { printSummary } from './summary-table.js';

export interface RunRequest extends Pick<
  RunOptions,
  'part' | 'params' | 'expected' | 'timeoutSeconds' | 'onEvent'
> {
  readonly file?: string;
  readonly examples?: ExampleChoice;
  readonly json?: boolean;
  readonly jobs?: number;
  readonly inspect?: boolean;
  readonly profile?: boolean;
  readonly sendsFrames?: boolean;
  readonly fullOutput?: boolean;
  /** Whatever is skipped fails. */
  readonly strict?: boolean;
}

/** `aoc run`. */
@injectable()
export class Run {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Terminal) private readonly terminal: Terminal,
    @inject(Workspace) private readonly workspace: Workspace,
  ) {}

  /** It says whether nothing failed. */
  async run(selection: Selection, request: RunRequest): Promise<boolean> {
    const { terminal } = this;
    const { plugins, broken } = select(this.catalogue.of(selection), selection);
    if (!request.json && this.workspace.kind === 'none' && plugins.some(({ shipped }) => shipped))
      terminal.print(dim('This folder is not in a workspace, so adventkit’s own solution runs.'));
    const isSingle = isOneDay(selection);
    const solved =
      isSingle && plugins[0]
        ? await this.runSingle(plugins[0], request)
        : await this.runMany(plugins, request);
    const results = [...solved, ...broken.map(brokenResult)];

    if (request.json) terminal.json({ results });
    else if (isSingle) for (const plugin of broken) terminal.note(describeBroken(plugin));
    else {
      printSummary(terminal, results);
      if (request.examples && plugins[0]) terminal.print(this.ownInputHint(plugins[0]));
    }

    const shortfalls = unmetExpectations(results, request.expected);
    if (request.strict) shortfalls.push(...skipsOf(results, plugins, request.part));
    for (const shortfall of shortfalls) terminal.note(shortfall);
    if (results.length === 0 && isSingle) terminal.note(`${labelOf(selection)} has no part ${request.part}`);
    return !results.some(isFailure) && shortfalls.length === 0;
  }

  private async runSingle(plugin: Plugin, request: RunRequest): Promise<Result[]> {
    const { terminal } = this;
    const activity = new Activity(terminal, { fullOutput: request.fullOutput });
    const report = request.json
      ? undefined
      : new DayReport(terminal.print.bind(terminal), terminal.note.bind(terminal));
    const results = await this.runDay(this.runnables.of(plugin), request, activity, {
      report,
      extras: { isFollowed: true },
    });
    if (report && activity.hasPrinted) terminal.note(`\n${verdictsText(results)}`);
    return results;
  }

  /** The rows keep the plugins' order, whichever ends first. */
  private async runMany(plugins: readonly Plugin[], request: RunRequest): Promise<Result[]> {
    const { default: pMap } = await import('p-map');
    // All builds come first, so that no compiler competes with a day that is being timed.
    const days = plugins.map((plugin) => this.runnables.of(plugin));
    await Promise.allSettled(days.map(async (day) => day.prepare()));

    const runOne = (plugin: Plugin, index: number): Promise<Result[]> => {
      const day = labelOf(plugin);
      this.terminal.status(`${bar(index / plugins.length, 20)} ${index}/${plugins.length}  ${day}`);
      const activity = new Activity(this.terminal, { fullOutput: request.fullOutput, day });
      // A shipped day's notes are for someone who looks at that day, and would bury the table.
      const extras = { isQuiet: plugin.shipped };
      return this.runDay(days[index]!, request, activity, { skipMissing: true, extras });
    };
    return (await pMap(plugins, runOne, { concurrency: request.jobs ?? usualJobs(plugins) })).flat();
  }

  private runDay(
    day: Runnable,
    request: RunRequest,
    activity: Activity,
    more: Partial<RunOptions>,
  ): Promise<Result[]> {
    const { plugin } = day;
    const { inspect, sendsFrames, examples, file } = request;
    const profileStem = request.profile ? resolve(folderName(plugin)) : undefined;
    const onEvent = (event: SolverEvent): void => {
      activity.show(event);
      request.onEvent?.(event);
    };
    const options = {
      ...request,
      ...more,
      onEvent,
      extras: { ...more.extras, inspect, profileStem, sendsFrames },
    };
    if (examples) return this.runner.runExamples(day, examples, options);
    return this.runner.runInput(day, this.inputs.of(plugin, { file, mayFetch: !more.skipMissing }), options);
  }

  private ownInputHint(plugin: Plugin): string {
    const command = `${this.workspace.kind === 'repository' ? 'pnpm ' : ''}aoc run ${plugin.year} ${plugin.day}`;
    return [
      '\nThese are the examples. To solve your own input:',
      `  ${command} --input FILE`,
      `or save it as ${this.inputs.of(plugin).name} and leave out --input.`,
    ].join('\n');
  }
}
