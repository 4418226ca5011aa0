import { availableParallelism } from 'node:os';
import { inject, injectable } from '@adventkit/core';
import { Fault, textOf, type Part, type Plugin } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import { plural } from '../../base/text/quantities.js';
import type { Control } from '../../services/solver/solver-process.js';
import { Terminal } from '../../services/terminal.js';
import { Generators } from '../../solving/generators.js';
import { untilStopped, withinBudget, type Budget } from './budget.js';
import { answerOf, type Party } from './contender.js';
import { symptomsOf, type Dispute, type Symptom } from './disagreement.js';
import type { Entry } from './entrants.js';
import { Evidence } from './evidence.js';
import { lineCount, SCALES, shrink, type Method } from './shrinking/shrink.js';
import { Trials, type Trial } from './trials.js';

export interface Witness extends Trial {
  readonly part: Part;
  /** Absent if nothing smaller than the input was found. */
  readonly method?: Method;
  readonly tries: number;
  /** The budget ran out, or the user stopped the search. */
  readonly wasStopped: boolean;
}

/** What a hunt went through. */
export interface Hunt {
  readonly tries: number;
  /** The inputs on which the suspect gave no answer. */
  readonly failures: number;
  readonly witness?: Witness;
}

const GENERATOR_SECONDS = 5;
const MOST_HUNTED = 400;
/** The rest of the budget is for shrinking what is found. */
const HUNTING_SHARE = 0.6;

/** Searches for small inputs on which two solutions differ. */
@injectable()
export class Witnesses {
  private readonly width = Math.min(availableParallelism(), 8);

  constructor(
    @inject(Generators) private readonly generators: Generators,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** A small input on which the suspect differs from the reference as it does on the whole one. */
  shrink(entry: Entry, dispute: Dispute, options: Budget): Promise<Witness> {
    return withinBudget(options, (control) => {
      const trials = new Trials(dispute.reference, dispute.suspect, control);
      const text = textOf(entry.input.source);
      return this.reduce({ ...dispute, text }, undefined, trials, entry.plugins, control);
    });
  }

  /** Tries generated inputs, although the two agree on the whole one, and shrinks the first that parts them. */
  hunt(entry: Entry, suspect: Party, options: Budget): Promise<Hunt> {
    return withinBudget(options, async (control) => {
      const { pMapIterable } = await import('p-map');
      const trials = new Trials(entry.reference, suspect, control);
      const deadline = performance.now() + HUNTING_SHARE * options.budgetSeconds * 1000;
      const attempt = async (seed: number): Promise<(Trial & { symptom: Symptom }) | undefined> => {
        const text = await this.generators.generate(
          entry.plugins,
          { seed, scale: SCALES[(seed - 1) % SCALES.length]! },
          control,
        );
        if (text === undefined)
          throw new Fault(
            '--hunt needs a generator, and this day has none. Without it, the input alone is compared',
          );
        this.terminal.status(`Hunting: ${trials.count} generated inputs agree. Ctrl-C stops`);
        const trial = await trials.try(text);
        const symptom = trial && symptomsOf(trial.reference, trial.suspect)[0];
        return trial && symptom && { ...trial, symptom };
      };

      this.terminal.note('Looking for a generated input on which they differ…');
      const seeds = Array.from({ length: MOST_HUNTED }, (_, index) => index + 1);
      let witness: Witness | undefined;
      await untilStopped(control, async () => {
        for await (const found of pMapIterable(seeds, attempt, { concurrency: this.width })) {
          if (found) witness = await this.reduce(found, 'the generator', trials, entry.plugins, control);
          if (found || performance.now() > deadline) return;
        }
      });
      return { tries: trials.count, failures: trials.failures, witness };
    });
  }

  private async reduce(
    start: Trial & Dispute,
    origin: Method | undefined,
    trials: Trials,
    plugins: readonly Plugin[],
    control: Control,
  ): Promise<Witness> {
    const { terminal } = this;
    const { symptom } = start;
    const shown = new Map<string, Trial>();
    const evidence = new Evidence(start);
    let best: Trial & { method?: Method } = { ...start, method: origin };

    const shows = async (text: string, method: Method): Promise<boolean> => {
      terminal.status(
        `${trials.count} tried, best ${plural(lineCount(best.text), 'line')}, by ${method}. Ctrl-C stops`,
      );
      const trial = await trials.try(text);
      if (!trial || !evidence.admits(trial, method === 'the generator')) return false;
      shown.set(text, trial);
      return true;
    };
    let hasGenerator = true;
    const generate = async (seed: number, scale: number): Promise<string | undefined> => {
      if (!hasGenerator) return undefined;
      const text = await orFault(() =>
        this.generators.generate(plugins, { seed, scale }, { ...control, timeoutSeconds: GENERATOR_SECONDS }),
      );
      if (typeof text === 'string') return text;
      // Several may be under way, and one warning is enough.
      if (text && hasGenerator) terminal.warn(`going on without a generator: ${text.message}`);
      hasGenerator = false;
      return undefined;
    };
    const addsUp = async (text: string, pieces: readonly string[]): Promise<boolean> => {
      const values: number[] = [];
      for (const input of [text, ...pieces])
        values.push(Number(answerOf((await trials.ask(input))?.reference ?? { results: [] }, symptom.part)));
      return values[0] === values.slice(1).reduce((sum, value) => sum + value);
    };
    const onBest = (text: string, method: Method): void => void (best = { ...shown.get(text)!, method });

    terminal.note(`Looking for a small input that shows the mistake in part ${symptom.part}…`);
    await untilStopped(control, () =>
      shrink(
        start.text,
        { shows, generate, addsUp, onBest, width: this.width, signal: control.signal },
        origin !== undefined,
      ),
    );
    return { ...best, part: symptom.part, tries: trials.count, wasStopped: control.signal!.aborted };
  }
}
