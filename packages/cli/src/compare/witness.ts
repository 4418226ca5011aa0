import { Fault, labelOf, sourceOf, textOf, type Part, type Plugin, type Source } from '@adventkit/core/host';
import type { App } from '../app.js';
import type { Build } from '../build/builder.js';
import { plural } from '../render/quantities.js';
import { generate } from '../run/generate.js';
import { resultOf, totalNs, type Result } from '../run/result.js';
import { symptomsOf, type Symptom } from './disagreement.js';
import { lineCount, shrink, type Method } from './shrink.js';

/** A variant, with what it gave on some input. */
export interface Party {
  readonly plugin: Plugin;
  readonly results: readonly Result[];
}

export interface Witness {
  readonly text: string;
  readonly part: Part;
  /** Absent if nothing smaller than the input was found. */
  readonly method?: Method;
  readonly reference: Party;
  readonly suspect: Party;
  readonly tries: number;
  /** The budget ran out, or the user stopped the search. */
  readonly wasStopped: boolean;
}

export interface WitnessOptions {
  readonly budgetSeconds: number;
  readonly timeoutSeconds: number;
  readonly params?: Readonly<Record<string, string>>;
}

/** Searches for a small input on which the suspect differs from the reference as it does on this one. */
export async function findWitness(
  app: App,
  source: Source,
  [reference, suspect]: [Party, Party],
  symptom: Symptom,
  options: WitnessOptions,
): Promise<Witness> {
  const stop = new AbortController();
  const halt = (): void => stop.abort();
  const timer = setTimeout(halt, options.budgetSeconds * 1000);
  process.on('SIGINT', halt).on('SIGTERM', halt);

  const trial = async (party: Party, parts: Part[]): Promise<(source: Source) => Promise<Party>> => {
    const bundle = await app.builder.build(party.plugin);
    return trialOf(app, party, bundle, parts, options, stop.signal);
  };
  // The reference must accept a smaller input as fully as it did this one, or the input may be no valid puzzle.
  const accepted = reference.results.flatMap(({ part, answer }) =>
    part && answer !== undefined ? part : [],
  );
  const tryReference = await trial(reference, accepted);
  const trySuspect = await trial(suspect, [symptom.part]);

  let best: Omit<Witness, 'part' | 'tries' | 'wasStopped'> = { text: textOf(source), reference, suspect };
  let tries = 0;
  const shows = async (text: string, method: Method): Promise<boolean> => {
    app.terminal.status(
      `${++tries} tried, best ${plural(lineCount(best.text), 'line')}, by ${method}. Ctrl-C stops`,
    );
    if (text.trim() === '') return false;
    const candidate = sourceOf(text);
    const ours = await tryReference(candidate);
    if (ours.results.some(({ answer }) => answer === undefined)) return false;
    const theirs = await trySuspect(candidate);
    if (symptomsOf(ours.results, theirs.results)[0]?.kind !== symptom.kind) return false;
    best = { text: textOf(candidate), method, reference: ours, suspect: theirs };
    return true;
  };

  const generators = [reference.plugin, ...app.registry.variantsOf(reference.plugin)];
  const tryGenerate = (seed: number, scale: number): Promise<string | undefined> =>
    generate(app, generators, { seed, scale }, { timeoutSeconds: 2, signal: stop.signal }).catch(
      (error: unknown) => {
        if (!(error instanceof Fault)) throw error;
        app.terminal.warn(`going on without a generator: ${error.message}`);
        return undefined;
      },
    );

  app.terminal.note(
    `Looking for a small input that shows part ${symptom.part} of ${labelOf(suspect.plugin)} at fault…`,
  );
  try {
    await shrink(best.text, { shows, generate: tryGenerate });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    process.off('SIGINT', halt).off('SIGTERM', halt);
  }
  return { ...best, part: symptom.part, tries, wasStopped: stop.signal.aborted };
}

/** Runs a variant on candidates. A smaller input needs no more time than the whole did, so a hang costs little. */
function trialOf(
  { solver }: App,
  { plugin, results }: Party,
  bundle: Build,
  parts: Part[],
  { params, timeoutSeconds: limit }: WitnessOptions,
  signal: AbortSignal,
): (source: Source) => Promise<Party> {
  const tookSeconds = totalNs(results) / 1e9;
  const timeoutSeconds = Math.min(Math.ceil(6 * tookSeconds + 0.5) / 2, limit || Infinity);
  return async (source) => {
    const outcomes = await solver.run(
      { bundle, source, parts, overrides: { texts: params } },
      { timeoutSeconds, signal },
    );
    const judge = (): Pick<Result, 'status'> => ({ status: 'solved' });
    return {
      plugin,
      results: outcomes.flatMap((outcome) => resultOf(outcome, 'the small input', source, judge) ?? []),
    };
  };
}
