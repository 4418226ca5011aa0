import { Fault, labelOf, type Part, type PluginKey } from '@adventkit/core/host';
import type { App } from '../app.js';
import { showActivity } from '../render/activity.js';
import { describeProblem } from '../render/day-report.js';
import { dayInput } from '../run/day-input.js';
import { isFailure } from '../run/result.js';
import { runExamples, runInput } from '../run/run-day.js';
import { selectOne } from '../selection.js';
import type { Control } from '../solver/solver-process.js';
import { digest } from '../store/digest.js';
import { fetchIfMissing } from './auto-fetch.js';
import type { Attempt } from './submission-rules.js';

export interface Computed extends Attempt {
  /** The hash of the stored input. */
  readonly input?: string;
}

/** Runs the current code on the examples and on the day's stored input, with the day's own parameters. */
export async function computeAttempt(
  app: App,
  key: PluginKey,
  part: Part,
  { force, needsPart1, timeoutSeconds, signal }: Control & { force?: boolean; needsPart1: boolean },
): Promise<Computed> {
  const plugin = selectOne(app.registry, key);
  const build = Promise.resolve(await app.builder.build(plugin));
  const options = { part, build, timeoutSeconds, signal, onEvent: showActivity(app.terminal) };

  const failures = force ? [] : (await runExamples(app, plugin, options)).filter(isFailure);
  const unreadable = failures.find(({ example }) => !example)?.error;
  if (unreadable) throw new Fault(`part ${part} was not submitted: ${describeProblem(unreadable)}`);

  const input = fetchIfMissing(app, plugin, dayInput(app.store, plugin));
  const results = await runInput(app, plugin, input, {
    ...options,
    part: needsPart1 && part === 2 ? undefined : part,
  });
  const { answer, error, picture } = results.find((result) => result.part === part) ?? {};
  if (answer === undefined) {
    const why = error ? describeProblem(error) : 'it is not written';
    throw new Fault(`${labelOf(plugin)} part ${part} has no answer to submit: ${why}`);
  }
  if (picture) app.terminal.print(picture);
  return {
    part,
    answer,
    failingExamples: failures.map(({ example }) => example!),
    part1: results.find((result) => result.part === 1)?.answer,
    input: digest((await input.load()).bytes),
  };
}
