import { availableParallelism } from 'node:os';
import type { Part } from '@adventkit/core/host';
import { plural } from '../../base/text/quantities.js';
import type { Control } from '../../services/control.js';
import type { Terminal } from '../../services/terminal.js';
import { untilStopped, type Progress } from './budget.js';
import { isFailure, isOtherPartsAnswer, type Disagreement } from './differences.js';
import { Evidence } from './evidence.js';
import { otherThan } from './places.js';
import { answerOf, isProgramRun } from './run.js';
import { isSeconded } from './second-opinion.js';
import { METHODS, type Method } from './shrinking/methods.js';
import { lineCount, shrink, SMALL, type Search } from './shrinking/shrink.js';
import type { Trial, Trials } from './trials.js';
import type { ValidInputs } from './valid-inputs.js';

/** The smallest input that was found to show a mistake. */
export interface Witness extends Trial {
  readonly part: Part;
  /** Absent if nothing smaller than the whole input was found. */
  readonly method?: Method;
  readonly tries: number;
  /** On so many of those tries the suspect gave no answer. */
  readonly failures: number;
  /** The budget ran out, or the user stopped the search. */
  readonly wasStopped: boolean;
}

/** What a search works with. */
export interface Searching {
  readonly trials: Trials;
  readonly valid: ValidInputs;
  readonly isForEitherPart?: boolean;
  readonly control: Control;
  readonly progress?: Progress;
  readonly terminal: Pick<Terminal, 'status' | 'note'>;
}

/** How many inputs are tried at once. */
export const WIDTH = Math.min(availableParallelism(), 8);

/**
 * Looks for a smaller input on which the suspect differs from the reference as it does on this one.
 *
 * @param origin Where this one came from, unless it is the whole input.
 */
export async function findWitness(
  start: Trial & Disagreement,
  origin: Method | undefined,
  searching: Searching,
): Promise<Witness> {
  const { trials, valid, isForEitherPart, control, progress, terminal } = searching;
  if (origin) progress?.found(start.text);
  const { part } = start.difference;
  const shown = new Map<string, Trial>();
  const evidence = new Evidence(start);
  let best: Trial & { method?: Method } = { ...start, method: origin };
  // An input that speaks only of this part is a last resort. A lone answer may be meant for the other part, and a right
  // program may crash where that part has no answer.
  let forOnePart: typeof best | undefined;
  let isLastResort = false;
  const examples = (await valid.examples()).filter(({ parts }) => parts.includes(part));

  const shows = async (text: string, method: Method): Promise<boolean> => {
    terminal.status(
      `${trials.count} tried, best ${plural(lineCount(best.text), 'line')}, by ${method.name}. Ctrl-C stops`,
    );
    const isOwnPartOnly = method === METHODS.example && !isForEitherPart;
    const only = isOwnPartOnly ? examples.find((example) => example.text === text)?.parts : undefined;
    const trial = await trials.try(text, only);
    if (!trial || !evidence.admits(trial, method)) return false;
    if (!(await isSeconded(trial, part, method, control))) return false;
    const clearsOther =
      isForEitherPart &&
      (answerOf(trial.reference, otherThan(part)) === undefined || isOtherPartsAnswer(trial, part));
    if (!isLastResort && (clearsOther || (isFailure(start.difference) && !trials.suitsEveryPart(trial)))) {
      if (trial.text.length < (forOnePart ?? start).text.length) forOnePart = { ...trial, method };
      if (trial.text.length <= SMALL.characters) progress?.found(trial.text);
      return false;
    }
    shown.set(text, trial);
    return true;
  };
  const addsUp = async (text: string, pieces: readonly string[]): Promise<boolean> => {
    const values: number[] = [];
    for (const input of [text, ...pieces])
      values.push(Number(answerOf((await trials.ask(input))?.reference ?? { results: [] }, part)));
    return values[0] === values.slice(1).reduce((sum, value) => sum + value);
  };

  const search: Search = {
    shows,
    addsUp,
    examples: examples.map(({ text }) => text),
    generate: (seed, scale) => valid.generate(seed, scale, control),
    cutTestFor: (uncut) => valid.cutTestFor(uncut, control),
    onBest(text, method) {
      best = { ...shown.get(text)!, method };
      progress?.found(text);
    },
    isCrash: start.difference.kind === 'error' && isProgramRun(start.suspect),
    width: WIDTH,
    signal: control.signal,
  };

  terminal.note(`Looking for a small input that shows the mistake in part ${part}…`);
  await untilStopped(control, () => shrink(start.text, search, origin !== undefined));
  if (forOnePart && best.text.length > Math.max(forOnePart.text.length, SMALL.characters)) {
    [best, isLastResort] = [forOnePart, true];
    if (best.text.length > SMALL.characters)
      await untilStopped(control, () => shrink(best.text, search, true));
  }
  const { text, reference, suspect, method } = best;
  const effort = { tries: trials.count, failures: trials.failures.length };
  return { text, reference, suspect, method, part, ...effort, wasStopped: control.signal!.aborted };
}
