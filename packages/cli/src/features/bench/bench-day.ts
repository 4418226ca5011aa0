import { inject, injectable } from '@adventkit/core';
import { Fault, partsOf, type Part, type Plugin } from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { Builder } from '../../services/build/builder.js';
import { Solver } from '../../services/solver/solver.js';
import { Store } from '../../services/store/store.js';
import { DayRunner, type RunOptions } from '../../solving/day-runner.js';
import { judgeByLedger } from '../../solving/judge.js';
import { isFailure, resultOf, type Result } from '../../solving/result.js';
import { referenceOf, type NamedSource } from '../../solving/variants.js';
import { describeProblem } from '../../views/day-report.js';
import type { Benchmark } from './benchmark.js';
import { Sampler } from './sampler.js';
import { isWithinNoise, timingOf } from './statistics.js';

export interface BenchOptions extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  /** How long each variant is measured, after its warm-up. */
  readonly seconds: number;
}

interface Entrant {
  readonly plugin: Plugin;
  sampler?: Sampler;
  results: Result[];
  refusal?: string;
}

const ROUNDS = 20;
const FEWEST_ROUNDS = 3;

/** Times a day's variants on one input. */
@injectable()
export class DayBench {
  constructor(
    @inject(Builder) private readonly builder: Builder,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Solver) private readonly solver: Solver,
    @inject(Store) private readonly store: Store,
  ) {}

  /** The variants take turns in short rounds, so a busy machine slows them alike. */
  async run(plugins: readonly Plugin[], input: NamedSource, options: BenchOptions): Promise<Benchmark[]> {
    const entrants = plugins.map((plugin): Entrant => ({ plugin, results: [] }));
    const each = async (step: (entrant: Entrant) => Promise<unknown>): Promise<void> => {
      for (const entrant of entrants) entrant.refusal ??= (await faultOf(() => step(entrant)))?.message;
    };

    try {
      await each((entrant) => this.runCold(entrant, input, options));
      const answered = entrants.filter(({ refusal }) => !refusal);
      await each((entrant) => this.checkAnswers(entrant, answered, options));

      await this.narrowToCommonParts(entrants, input, options);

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

  /** A ratio means something only between the same parts, so a part that one variant lacks is timed for none. */
  private async narrowToCommonParts(
    entrants: readonly Entrant[],
    input: NamedSource,
    options: BenchOptions,
  ): Promise<void> {
    const running = entrants.filter(({ refusal }) => !refusal);
    const has = ({ results }: Entrant, part: Part): boolean =>
      results.some((row) => row.part === part && row.answer !== undefined);
    const [part, other] = ([1, 2] as const).filter((candidate) =>
      running.every((entrant) => has(entrant, candidate)),
    );
    if (!part || other || !running.some((entrant) => has(entrant, part === 1 ? 2 : 1))) return;
    for (const entrant of running) {
      entrant.sampler!.close();
      entrant.refusal = (await faultOf(() => this.runCold(entrant, input, { ...options, part })))?.message;
    }
  }

  private async runCold(entrant: Entrant, input: NamedSource, options: BenchOptions): Promise<void> {
    const { plugin } = entrant;
    const { name, source } = input;
    const parts = options.part ? [options.part] : partsOf(plugin);
    const request = {
      bundle: await this.builder.build(plugin),
      source,
      parts,
      overrides: { texts: options.params },
    };
    entrant.sampler = new Sampler(this.solver, request, options.timeoutSeconds);
    const judge = judgeByLedger(this.store.ledger(plugin), source, options.params);
    entrant.results = (await entrant.sampler.runCold()).flatMap(
      (outcome) => resultOf(outcome, name, source, judge) ?? [],
    );

    const failed = entrant.results.find(isFailure);
    if (failed?.error) throw new Fault(`part ${failed.part} fails: ${describeProblem(failed.error)}`);
    if (failed) throw new Fault(`part ${failed.part} gives a wrong answer. \`aoc run\` shows it`);
    if (!entrant.results.some(({ answer }) => answer !== undefined)) throw new Fault('no part is written');
  }

  /** An answer that is not known to be right must agree with the other variants', and the examples must pass. */
  private async checkAnswers(
    entrant: Entrant,
    all: readonly Entrant[],
    options: BenchOptions,
  ): Promise<void> {
    const reference = referenceOf(all.map(({ plugin }) => plugin));
    for (const { part, answer, status } of entrant.results) {
      if (status !== 'solved') continue;
      const failing = (
        await this.runner.runExamples(entrant.plugin, 'answered', {
          timeoutSeconds: options.timeoutSeconds,
          part,
        })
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
  const relative = base?.total &&
    String([!part1, !part2]) === String([!base.part1, !base.part2]) && {
      ratio: total.medianNs / base.total.medianNs,
      withinNoise: isWithinNoise(total, base.total),
    };
  const warning =
    !plugin.shipped && (await sampler.keepsResults())
      ? 'it seems to keep results between samples, so its warm times are too low. Move any module-level cache into the class'
      : undefined;
  return { ...row, total, parse, part1, part2, coldNs, ...relative, warning };
}
