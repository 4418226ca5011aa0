import { Fault, partsOf, type Plugin, type PluginKey, type Source } from '@adventkit/core/host';
import type { App } from '../app.js';
import { describeProblem } from '../render/day-report.js';
import { isFailure, resultOf, type Result } from '../run/result.js';
import { faultOf } from '../fault-of.js';
import { judgeByLedger } from '../run/judge.js';
import { runExamples, type RunOptions } from '../run/run-day.js';
import { referenceOf } from '../run/variants.js';
import { Sampler } from './sampler.js';
import { isWithinNoise, timingOf, type Timing } from './statistics.js';

export interface BenchOptions extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  /** How long each variant is measured, after its warm-up. */
  readonly seconds: number;
}

/** One row of `aoc bench --json`. It has timings or an error, and never an answer. */
export interface Benchmark extends Partial<PluginKey> {
  readonly title?: string;
  readonly input?: string;
  readonly total?: Timing;
  readonly parse?: Timing;
  readonly part1?: Timing;
  readonly part2?: Timing;
  readonly coldNs?: number;
  /** Its median over that of the day's first row. */
  readonly ratio?: number;
  readonly withinNoise?: boolean;
  readonly warning?: string;
  readonly error?: { readonly message: string };
}

interface Entrant {
  readonly plugin: Plugin;
  sampler?: Sampler;
  results: Result[];
  refusal?: string;
}

const ROUNDS = 20;
const FEWEST_ROUNDS = 3;

/** Times a day's variants on one input. They take turns in short rounds, so a busy machine slows them alike. */
export async function benchDay(
  app: App,
  plugins: readonly Plugin[],
  input: { name: string; source: Source },
  options: BenchOptions,
): Promise<Benchmark[]> {
  const entrants = plugins.map((plugin): Entrant => ({ plugin, results: [] }));
  const each = async (step: (entrant: Entrant) => Promise<unknown>): Promise<void> => {
    for (const entrant of entrants) entrant.refusal ??= (await faultOf(() => step(entrant)))?.message;
  };

  try {
    await each((entrant) => runCold(app, entrant, input, options));
    const answered = entrants.filter(({ refusal }) => !refusal);
    await each((entrant) => checkAnswers(app, entrant, answered, options));

    const budgetMs = options.seconds * 1000;
    await each(({ sampler }) => sampler!.warmUp(budgetMs / 2));
    for (let round = 0; round < ROUNDS; round++) {
      await each(async ({ sampler }) => {
        const spentMs = sampler!.ns.total.reduce((sum, ns) => sum + ns / 1e6, 0);
        if (round < FEWEST_ROUNDS || spentMs < budgetMs) await sampler!.measure(budgetMs / ROUNDS);
      });
    }
  } finally {
    for (const { sampler } of entrants) sampler?.close();
  }

  const rows: Benchmark[] = [];
  for (const entrant of entrants)
    rows.push(
      await rowOf(
        entrant,
        input.name,
        rows.find(({ total }) => total),
      ),
    );
  return rows;
}

async function runCold(
  app: App,
  entrant: Entrant,
  input: { name: string; source: Source },
  options: BenchOptions,
): Promise<void> {
  const { plugin } = entrant;
  const { name, source } = input;
  const parts = options.part ? [options.part] : partsOf(plugin);
  const request = {
    bundle: await app.builder.build(plugin),
    source,
    parts,
    overrides: { texts: options.params },
  };
  entrant.sampler = new Sampler(app.solver, request, options.timeoutSeconds);
  const judge = judgeByLedger(app.store.ledger(plugin), source, options.params);
  entrant.results = (await entrant.sampler.runCold()).flatMap(
    (outcome) => resultOf(outcome, name, source, judge) ?? [],
  );

  const failed = entrant.results.find(isFailure);
  if (failed?.error) throw new Fault(`part ${failed.part} fails: ${describeProblem(failed.error)}`);
  if (failed) throw new Fault(`part ${failed.part} gives a wrong answer. \`aoc run\` shows it`);
  if (!entrant.results.some(({ answer }) => answer !== undefined)) throw new Fault('no part is written');
}

/** An answer that is not known to be right must agree with the other variants', and the examples must pass. */
async function checkAnswers(
  app: App,
  entrant: Entrant,
  all: readonly Entrant[],
  options: BenchOptions,
): Promise<void> {
  const reference = referenceOf(all.map(({ plugin }) => plugin));
  for (const { part, answer, status } of entrant.results) {
    if (status !== 'solved') continue;
    const failing = (
      await runExamples(app, entrant.plugin, { timeoutSeconds: options.timeoutSeconds, part })
    ).find(isFailure);
    if (failing) throw new Fault(`part ${part} is wrong on an example. \`aoc run --example\` shows it`);

    const judges = all.filter(({ plugin }) => !reference.shipped || plugin === reference);
    const rival = judges.find(({ results }) =>
      results.some((other) => other.part === part && (other.answer ?? answer) !== answer),
    );
    if (rival) {
      const name = rival.plugin.variant ?? 'the default';
      throw new Fault(`part ${part} disagrees with ${name}, so it may be wrong. \`aoc compare\` shows how`);
    }
  }
}

async function rowOf(
  { plugin, sampler, refusal }: Entrant,
  input: string,
  base?: Benchmark,
): Promise<Benchmark> {
  const { year, day, variant, title } = plugin;
  const row = { year, day, variant, title, input };
  if (refusal || !sampler) return { ...row, error: { message: `not timed: ${refusal}` } };

  const { ns, coldNs } = sampler;
  const total = timingOf(ns.total);
  const [parse, part1, part2] = [ns.parse, ns.part1, ns.part2].map((samples) =>
    samples.length > 0 ? timingOf(samples) : undefined,
  );
  const relative = base?.total && {
    ratio: total.medianNs / base.total.medianNs,
    withinNoise: isWithinNoise(total, base.total),
  };
  const warning = (await sampler.keepsResults())
    ? 'it seems to keep results between samples, so its warm times are too low. Move any module-level cache into the class'
    : undefined;
  return { ...row, total, parse, part1, part2, coldNs, ...relative, warning };
}
