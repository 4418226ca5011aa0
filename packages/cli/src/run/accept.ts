import { labelOf, type Plugin } from '@adventkit/core/host';
import type { App } from '../app.js';
import { showActivity } from '../render/activity.js';
import { describeProblem, exact } from '../render/day-report.js';
import { green, red } from '../render/style.js';
import { describeBroken, isOneDay, select, type Selection } from '../selection.js';
import { digest } from '../store/digest.js';
import {
  accept,
  acceptedFor,
  guessesFor,
  objectionsTo,
  type Ledger,
  type Question,
} from '../store/ledger.js';
import { dayInput } from './day-input.js';
import { runInput, type RunOptions } from './run-day.js';

export interface AcceptRequest extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  readonly file?: string;
  readonly force?: boolean;
}

/** `aoc accept`. It says whether every answer that was computed is now the accepted one. */
export async function acceptAnswers(
  app: App,
  selection: Selection,
  request: AcceptRequest,
): Promise<boolean> {
  const { plugins, broken } = select(app.registry, selection);
  for (const plugin of broken) app.terminal.note(describeBroken(plugin));
  let isAllWell = broken.length === 0;
  for (const plugin of plugins) {
    if (!(await acceptDay(app, plugin, request, !isOneDay(selection)))) isAllWell = false;
  }
  return isAllWell;
}

async function acceptDay(
  app: App,
  plugin: Plugin,
  request: AcceptRequest,
  skipMissing: boolean,
): Promise<boolean> {
  const { terminal, store } = app;
  const input = dayInput(store, plugin, request.file);
  const results = await runInput(app, plugin, input, {
    ...request,
    skipMissing,
    onEvent: showActivity(terminal),
  });
  const refusals: string[] = [];
  const isDamaged = results.some((result) => !result.part);

  for (const { part, answer, error, note } of results) {
    const label = `${labelOf(plugin)}${part ? ` part ${part}` : ''}`;
    if (error) refusals.push(`${label}: ${describeProblem(error)}`);
    else if (answer === undefined || !part) terminal.print(`– ${label}: ${note}`);
    else if (!isDamaged) {
      const params = Object.keys(request.params ?? {}).length > 0 ? request.params : undefined;
      const question = { part, input: digest((await input.load()).bytes), params };
      const refusal = await store.updateLedger(plugin, (ledger) =>
        record(ledger, question, answer, request.force),
      );
      if (refusal) refusals.push(`${label}: ${refusal}`);
      else terminal.print(`${green('✓')} ${label}: accepted ${exact(answer)}`);
    }
  }
  for (const refusal of refusals) terminal.note(`${red('✗')} ${refusal}`);
  return refusals.length === 0;
}

/** Records the answer, or gives the reason not to. */
function record(ledger: Ledger, question: Question, answer: string, force = false): string | undefined {
  const accepted = acceptedFor(ledger, question);
  if (accepted?.answer === answer) return undefined;
  const [objection] = objectionsTo(answer, guessesFor(ledger, question));
  if (objection) return `${objection}, so it cannot be accepted`;
  if (accepted && !force) {
    return `the code gives ${exact(answer)}, but ${exact(accepted.answer)} is accepted. --force replaces it`;
  }
  accept(ledger, { ...question, answer, by: 'user' });
  return undefined;
}
