import { inject, injectable } from '@adventkit/core';
import { Fault, partsOf, type Part } from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { Store } from '../../services/store/store.js';
import { DayRunner, type RunOptions } from '../../solving/day-runner.js';
import { judgeByLedger } from '../../solving/judge.js';
import { isFailure, resultOf, type Result } from '../../solving/result.js';
import type { NamedSource, Runnable } from '../../solving/runnable.js';
import { referenceFirst } from '../../solving/variants.js';
import { describeProblem } from '../../views/day-report.js';
import type { Benchmark } from './benchmark.js';
import { Measurement } from './measurement.js';
import { isWithinNoise, timingOf } from './statistics.js';

export interface BenchOptions extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  /** How long each variant is measured, after its warm-up. */
  readonly seconds: number;
}

interface Variant {
  readonly day: Runnable;
  measurement?: Measurement;
  results: Result[];
  refusal?: string;
}

const ROUNDS = 20;
const FEWEST_ROUNDS = 3;

/** Times a day's variants on one input. */
@injectable()
export class DayBench {
  constructor(
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Store) private readonly store: Store,
  ) {}

  /** The variants take turns in short rounds, so a busy machine slows them alike. */
  async run(days: readonly Runnable[], input: NamedSource, options: BenchOptions): Promise<Benchmark[]> {
    const variants = days.map((day): Variant => ({ day, results: [] }));
    const each = async (step: (variant: Variant) => Promise<unknown>): Promise<void> => {
      for (const variant of variants) variant.refusal ??= (await faultOf(() => step(variant)))?.message;
    };

    try {
      await each((variant) => this.runCold(variant, input, options));
      const answered = variants.filter(({ refusal }) => !refusal);
      await each((variant) => this.checkAnswers(variant, answered, options));

      await this.narrowToCommonParts(variants, input, options);

      const budgetMs = options.seconds * 1000;
      await each(({ measurement }) => measurement!.warmUp(budgetMs / 2));
      for (let round = 0; round < ROUNDS; round++) {
        await each(async ({ measurement }) => {
          const spentMs = measurement!.ns.total.reduce((sum, ns) => sum + ns / 1e6, 0);
          if (round < FEWEST_ROUNDS || spentMs < budgetMs) await measurement!.measure(budgetMs / ROUNDS);
        });
      }
    } finally {
      for (const { measurement } of variants) measurement?.close();
    }

    const rows: Benchmark[] = [];
    for (const variant of variants)
      rows.push(
        await rowOf(
          variant,
          input.name,
          rows.find(({ total }) => total),
        ),
      );
    return rows;
  }

  /** A ratio means something only between the same parts, so a part that one variant lacks is timed for none. */
  private async narrowToCommonParts(
    variants: readonly Variant[],
    input: NamedSource,
    options: BenchOptions,
  ): Promise<void> {
    const running = variants.filter(({ refusal }) => !refusal);
    const has = ({ results }: Variant, part: Part): boolean =>
      results.some((row) => row.part === part && row.answer !== undefined);
    const [part, other] = ([1, 2] as const).filter((candidate) =>
      running.every((variant) => has(variant, candidate)),
    );
    if (!part || other || !running.some((variant) => has(variant, part === 1 ? 2 : 1))) return;
    for (const variant of running) {
      variant.measurement!.close();
      variant.refusal = (await faultOf(() => this.runCold(variant, input, { ...options, part })))?.message;
    }
  }

  private async runCold(variant: Variant, input: NamedSource, options: BenchOptions): Promise<void> {
    const { plugin } = variant.day;
    const { name, source } = input;
    const parts = options.part ? [options.part] : partsOf(plugin);
    const task = { input, parts, overrides: { texts: options.params } };
    await variant.day.prepare();
    variant.measurement = new Measurement(await variant.day.sampler(task, options.timeoutSeconds));
    const judge = judgeByLedger(this.store.ledger(plugin), source, options.params);
    variant.results = (await variant.measurement.runCold()).flatMap(
      (outcome) => resultOf(outcome, name, source, judge) ?? [],
    );

    const failed = variant.results.find(isFailure);
    if (failed?.error) throw new Fault(`part ${failed.part} fails: ${describeProblem(failed.error)}`);
    if (failed) throw new Fault(`part ${failed.part} gives a wrong answer. \`aoc run\` shows it`);
    if (!variant.results.some(({ answer }) => answer !== undefined)) throw new Fault('no part is written');
  }

  /** An answer that is not known to be right must agree with the other variants', and the examples must pass. */
  private async checkAnswers(
    variant: Variant,
    all: readonly Variant[],
    options: BenchOptions,
  ): Promise<void> {
    const reference = referenceFirst(all.map(({ day }) => day))[0]!;
    for (const { part, answer, status } of variant.results) {
      if (status !== 'solved') continue;
      const failing = (
        await this.runner.runExamples(variant.day, 'answered', {
          timeoutSeconds: options.timeoutSeconds,
          part,
        })
      ).find(isFailure);
      if (failing) throw new Fault(`part ${part} is wrong on an example. \`aoc run --example\` shows it`);

      const judges = all.filter(({ day }) => !reference.plugin.shipped || day === reference);
      const rival = judges.find(({ results }) =>
        results.some((other) => other.part === part && (other.answer ?? answer) !== answer),
      );
      if (rival) {
        const name = rival.day.plugin.variant ?? 'the default';
        throw new Fault(`part ${part} disagrees with ${name}, so it may be wrong. \`aoc compare\` shows how`);
      }
    }
  }
}

async function rowOf(
  { day: { plugin }, measurement, refusal }: Variant,
  input: string,
  base?: Benchmark,
): Promise<Benchmark> {
  const { year, day, variant, title } = plugin;
  const row = { year, day, variant, title, input };
  if (refusal || !measurement) return { ...row, error: { message: `not timed: ${refusal}` } };

  const { ns, coldNs } = measurement;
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
    !plugin.shipped && (await measurement.keepsResults())
      ? 'it seems to keep results between samples, so its warm times are too low. Move any module-level cache into the class'
      : undefined;
  return { ...row, total, parse, part1, part2, coldNs, ...relative, warning };
}
