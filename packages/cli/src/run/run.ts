import { resolve } from 'node:path';
import { folderName, labelOf, type Plugin } from '@adventkit/core/host';
import type { App } from '../app.js';
import type { Build } from '../build/builder.js';
import { showActivity } from '../render/activity.js';
import { DayReport } from '../render/day-report.js';
import { printSummary } from '../render/summary-table.js';
import { describeBroken, isOneDay, select, type Selection } from '../selection.js';
import { fetchIfMissing } from '../site/auto-fetch.js';
import { dayInput } from './day-input.js';
import { isFailure, type Result } from './result.js';
import { runExamples, runInput, type RunOptions } from './run-day.js';
import { brokenResult, runMany } from './run-many.js';

export interface RunRequest extends Pick<
  RunOptions,
  'part' | 'params' | 'expected' | 'timeoutSeconds' | 'inspect'
> {
  readonly file?: string;
  readonly example?: boolean;
  readonly json?: boolean;
  readonly jobs: number;
  readonly profile?: boolean;
  readonly fullOutput?: boolean;
}

/** `aoc run`. It says whether nothing failed. */
export async function run(app: App, selection: Selection, request: RunRequest): Promise<boolean> {
  const { terminal } = app;
  const { plugins, broken } = select(app.registry, selection);
  const isSingle = isOneDay(selection);
  const report = new DayReport(terminal.print.bind(terminal), terminal.note.bind(terminal));

  const runOne = async (plugin: Plugin, build?: Promise<Build>): Promise<Result[]> => {
    const options: RunOptions = {
      ...request,
      build,
      report: isSingle && !request.json ? report : undefined,
      onEvent: showActivity(terminal, {
        fullOutput: request.fullOutput,
        day: isSingle ? undefined : labelOf(plugin),
      }),
      skipMissing: !isSingle,
      profileStem: request.profile ? resolve(folderName(plugin)) : undefined,
    };
    if (request.example) return runExamples(app, plugin, options);
    const input = dayInput(app.store, plugin, request.file);
    return runInput(
      app,
      plugin,
      isSingle && !request.file ? fetchIfMissing(app, plugin, input) : input,
      options,
    );
  };

  const solved =
    isSingle && plugins[0] ? await runOne(plugins[0]) : await runMany(app, plugins, request.jobs, runOne);
  const results = [...solved, ...broken.map(brokenResult)];

  if (request.json) terminal.json({ results });
  else if (isSingle) for (const plugin of broken) terminal.note(describeBroken(plugin));
  else {
    printSummary(terminal, results);
    if (request.example && plugins[0]) terminal.print(ownInputHint(app, plugins[0]));
  }

  const unanswered = [...(request.expected?.keys() ?? [])].filter(
    (part) => !results.some((result) => result.part === part && result.status !== 'skipped'),
  );
  for (const part of unanswered) terminal.note(`--expect was given for part ${part}, which is not written`);
  if (results.length === 0 && isSingle) terminal.note(`${labelOf(selection)} has no part ${request.part}`);
  return !results.some(isFailure) && unanswered.length === 0;
}

function ownInputHint(app: App, plugin: Plugin): string {
  const command = `${app.workspace.kind === 'repository' ? 'pnpm ' : ''}aoc run ${plugin.year} ${plugin.day}`;
  return [
    '\nThese are the examples. To solve your own input:',
    `  ${command} --input FILE`,
    `or save it as ${dayInput(app.store, plugin).name} and leave out --input.`,
  ].join('\n');
}
