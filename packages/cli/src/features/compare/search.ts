import { inject, injectable } from '@adventkit/core';
import { Fault, textOf } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { Terminal } from '../../services/terminal.js';
import { assertionText } from './assertions.js';
import { Progress, usualBudget, withinBudget } from './budget.js';
import type { Comparison } from './comparison.js';
import { differenceIn, foremost, isFailure, type Disagreement, type Pair } from './differences.js';
import { UNSTEADY, unsteadyDoubt } from './doubts.js';
import { findFailure } from './failures.js';
import { EVERY_SIZE, hunt, REAL_SIZE, SMALL_SIZES, type Ground } from './hunt.js';
import { answeredParts, answerOf, isProgramRun, runOn, smallInput } from './run.js';
import { METHODS } from './shrinking/methods.js';
import { SMALL } from './shrinking/shrink.js';
import { Trials } from './trials.js';
import { willSearch } from './vetting.js';
import { findWitness, type Searching, type Witness } from './witness.js';

export interface SearchOptions extends Control {
  readonly budgetSeconds?: number;
  readonly shrink?: boolean;
  readonly hunt?: boolean;
}

/** What a search of other inputs found. */
export interface Findings {
  readonly witness?: Witness;
  /** The solutions agree on the whole input, and so many others were tried. */
  readonly hunted?: { readonly tries: number; readonly failures: number };
  /** The witness is small, and on this many generated inputs of a real size the program is right. */
  readonly rightAtRealSize?: number;
  /** The program failed on the whole input, and is right on this many small ones. */
  readonly rightWhenSmall?: number;
  /** The program did not end on the whole input, but soon solves generated ones of a real size. */
  readonly isStuck?: boolean;
  /** The program crashes on the witness, but not as it fails on the whole input. */
  readonly failsOtherwise?: boolean;
  /** Says that the program gave another answer when it was run on the witness again. */
  readonly unsteady?: string;
  /** Why the program gave no answer on other inputs, if that is known. */
  readonly excuse?: string;
}

/** The share of the budget for finding a difference. The rest is for shrinking it. */
const HUNTING_SHARE = 0.5;
/** So many generated inputs of a real size tell a slow program from one that is caught in a loop. */
const REAL_SIZE_TRIES = 2;

/** Searches other inputs than the whole one. */
@injectable()
export class Search {
  constructor(@inject(Terminal) private readonly terminal: Terminal) {}

  async run(
    comparison: Comparison,
    disagreements: readonly Disagreement[],
    options: SearchOptions,
  ): Promise<Findings> {
    const findings = await (disagreements.length > 0
      ? this.explain(comparison, disagreements, options)
      : this.huntAll(comparison, options));
    const { witness, rightAtRealSize } = findings;
    // A program that has a real size built in reads whatever lies past the end of a small input.
    const isToConfirm =
      witness?.method &&
      isProgramRun(witness.suspect) &&
      rightAtRealSize === undefined &&
      !comparison.doubt?.includes(UNSTEADY);
    return isToConfirm ? { ...findings, unsteady: await unsteadyOn(witness, options) } : findings;
  }

  private async explain(
    comparison: Comparison,
    disagreements: readonly Disagreement[],
    options: SearchOptions,
  ): Promise<Findings> {
    if (!willSearch(options)) return {};
    const judged = disagreements.filter(({ reference, difference }) => answerOf(reference, difference.part));
    const whole = foremost(judged);
    if (!whole) {
      this.terminal.note('The reference rejects this input, so it cannot be shrunk.');
      return {};
    }
    const start = { ...whole, text: textOf(comparison.input.source) };
    const isProgramFailure = isProgramRun(whole.suspect) && isFailure(whole.difference);
    const shrinking = (share: number): Promise<Findings> =>
      this.within(comparison, whole, options, share, async (searching) => {
        const witness = await findWitness(start, undefined, searching);
        return {
          witness,
          excuse: witness.method ? undefined : assertionText(searching.trials.failures, whole.suspect),
        };
      });
    if (!isProgramFailure) return shrinking(1);

    // A smaller input for a slow program would only be one that is still too large.
    const shrunk = whole.difference.kind === 'error' ? await shrinking(1) : {};
    // A piece of a line may crash any program, as a piece of an Intcode program does. Any example says more than that.
    const isPiece = shrunk.witness?.method === METHODS.items || shrunk.witness?.method === METHODS.numbers;
    if (isSmall(shrunk.witness) && !isPiece) return shrunk;
    const small = await this.within(
      comparison,
      whole,
      options,
      shrunk.witness ? HUNTING_SHARE : 1,
      (searching, deadline) =>
        this.trySmall(
          { ...SMALL_SIZES, examples: isPiece ? 'all' : 'typical', deadline },
          whole.difference.kind === 'timeout',
          searching,
        ),
    );
    const shown = small.witness && differenceIn(small.witness, small.witness.part);
    // A crash that needs a large input says more than another failure does, but less than a small wrong answer.
    const isNoBetter = !shown || isFailure(shown) || (isSmall(shrunk.witness) && !isSmall(small.witness));
    const isShown =
      shrunk.witness?.method !== undefined || (shrunk.witness && start.text.length <= SMALL.characters);
    if (isShown && isNoBetter) return shrunk;
    return { ...small, failsOtherwise: shown?.kind === 'error' && shown.error !== whole.difference.error };
  }

  /** For a program that gives no answer on the whole input: is it right on small ones? */
  private async trySmall(ground: Ground, isTimeout: boolean, searching: Searching): Promise<Findings> {
    this.terminal.note('Trying the examples and small generated inputs…');
    const { found, ...hunted } = await hunt(ground, searching);
    if (found) return { witness: await findWitness(found, found.method, searching) };
    const findings = await findFailure(hunted, searching);
    if (findings.witness || !findings.rightWhenSmall || !isTimeout) return findings;
    const { agreed } = await hunt({ ...REAL_SIZE, count: REAL_SIZE_TRIES, deadline: Infinity }, searching);
    return { ...findings, isStuck: agreed.length === REAL_SIZE_TRIES };
  }

  private async huntAll(comparison: Comparison, options: SearchOptions): Promise<Findings> {
    if (!options.hunt) return {};
    const { reference, runs, valid } = comparison;
    if ((await valid.generate(1, 0.002, {})) === undefined)
      throw new Fault(
        '--hunt needs a generator, and this day has none. Without it, the input alone is compared',
      );
    this.terminal.note('Looking for a generated input on which they differ…');

    const suspects = runs.filter((run) => run !== reference);
    const hunted = { tries: 0, failures: 0 };
    let findings: Findings = {};
    for (const suspect of suspects) {
      findings = await this.within(
        comparison,
        { reference, suspect },
        options,
        1 / suspects.length,
        async (searching, deadline) => {
          const found = await huntOne(searching, deadline);
          const { count, failures } = searching.trials;
          hunted.tries += count;
          hunted.failures += failures.length;
          return {
            ...found,
            excuse: failures.length > count / 2 ? assertionText(failures, suspect) : undefined,
          };
        },
      );
      if (findings.witness) break;
    }
    return { ...findings, hunted };
  }

  private within(
    { valid, isForEitherPart }: Comparison,
    whole: Pair,
    options: SearchOptions,
    share: number,
    search: (searching: Searching, deadline: number) => Promise<Findings>,
  ): Promise<Findings> {
    const budgetSeconds = share * (options.budgetSeconds ?? usualBudget(whole.suspect));
    const deadline = performance.now() + HUNTING_SHARE * budgetSeconds * 1000;
    const progress = options.budgetSeconds === undefined ? new Progress() : undefined;
    return withinBudget({ ...options, budgetSeconds, progress }, (control) =>
      search(
        {
          trials: new Trials(whole, control),
          valid,
          isForEitherPart,
          control,
          progress,
          terminal: this.terminal,
        },
        deadline,
      ),
    );
  }
}

function isSmall(witness: Witness | undefined): boolean {
  return witness?.method !== undefined && witness.text.length <= SMALL.characters;
}

/** A program that differs only on small inputs has made an assumption that real ones keep, and no mistake. */
async function huntOne(searching: Searching, deadline: number): Promise<Findings> {
  const start = performance.now();
  const { found } = await hunt({ ...EVERY_SIZE, deadline }, searching);
  if (!found) return {};
  let rightAtRealSize: number | undefined;
  if (isProgramRun(found.suspect) && found.scale < 1) {
    const real = await hunt(
      { ...REAL_SIZE, deadline: performance.now() + (deadline - start) / 2 },
      searching,
    );
    if (!real.found) rightAtRealSize = real.agreed.length;
    // Its mistake at a real size may be another than what it assumes of small inputs.
    else if (real.found.difference.part !== found.difference.part)
      return { witness: await findWitness(real.found, real.found.method, searching) };
  }
  return { witness: await findWitness(found, found.method, searching), rightAtRealSize };
}

/** A program that answers by chance may not show its mistake when its owner runs the witness. */
async function unsteadyOn(
  { text, suspect }: Witness,
  { timeoutSeconds }: Control,
): Promise<string | undefined> {
  const parts = answeredParts(suspect);
  if (parts.length === 0) return undefined;
  return unsteadyDoubt(suspect, await runOn(suspect, smallInput(text), parts, { timeoutSeconds }));
}
