import {
  MissingInput,
  partsOf,
  readExamples,
  type Example,
  type Part,
  type Plugin,
  type Source,
} from '@adventkit/core/host';
import type { App } from '../app.js';
import type { Build } from '../build/builder.js';
import { faultOf } from '../fault-of.js';
import type { DayReport } from '../render/day-report.js';
import type { Control } from '../solver/solver-process.js';
import type { Request } from '../solver/solver.js';
import type { Ledger } from '../store/ledger.js';
import { displayPath } from '../workspace.js';
import type { DayInput } from './day-input.js';
import { judgeBy, judgeByLedger, type Judge } from './judge.js';
import { resultOf, type Result } from './result.js';

export interface RunOptions extends Control, Pick<Request, 'inspect' | 'profileStem'> {
  readonly part?: Part;
  /** From `--param`. */
  readonly params?: Readonly<Record<string, string>>;
  /** From `--expect`. These come before the stored answers. */
  readonly expected?: ReadonlyMap<Part, string>;
  /** For one day among many, a missing input is a skip and no failure. */
  readonly skipMissing?: boolean;
  /** The build to run, if the caller has it already. */
  readonly build?: Promise<Build>;
  /** Told when an input starts to run, and of each row as soon as it is known. */
  readonly report?: Pick<DayReport, 'begin' | 'add'>;
}

/** Runs a plugin on one input, and judges it by what is stored for that input. */
export async function runInput(
  app: App,
  plugin: Plugin,
  input: DayInput,
  options: RunOptions,
): Promise<Result[]> {
  const run = new DayRun(app, plugin, options);
  const parts = run.wanted(partsOf(plugin));
  let ledger: Ledger = { answers: [], guesses: [] };
  const damage = await faultOf(() => (ledger = app.store.ledger(plugin)));

  await run.solve({ input: input.name }, parts, input, {}, (source) => {
    const stored = judgeByLedger(ledger, source, options.params);
    return (part, answer) => {
      const expected = options.expected?.get(part);
      return expected === undefined ? stored(part, answer) : judgeBy(expected, answer);
    };
  });
  if (damage) run.add({ input: input.name, status: 'error', error: { message: damage.message } });
  return run.results;
}

/** Runs a plugin on its examples, each for the parts that it has an answer for. */
export async function runExamples(app: App, plugin: Plugin, options: RunOptions): Promise<Result[]> {
  const run = new DayRun(app, plugin, options);
  let examples: Example[] = [];
  const fault = await faultOf(async () => {
    await run.build();
    examples = readExamples(plugin.folder);
  });
  if (fault) {
    for (const part of run.wanted(partsOf(plugin)))
      run.add({ part, status: 'error', error: { message: fault.message } });
    return run.results;
  }

  for (const example of examples) {
    const label = { input: `example ${example.number}`, example: example.number };
    const input = {
      name: example.path ? displayPath(example.path) : label.input,
      load: () => example.load(),
    };
    const judge: Judge = (part, answer) => judgeBy(example.expected.get(part), answer);
    await run.solve(label, run.wanted([...example.expected.keys()]), input, example.params, () => judge);
  }
  if (run.results.length === 0) {
    const key = `"part${options.part ?? 1}"`;
    run.add({
      status: 'skipped',
      note: `untested: no example in examples.json has an answer, such as ${key}: 13`,
    });
  }
  return run.results;
}

/** Collects one plugin's rows. Whatever is at fault, it becomes a row, so that other days still run. */
class DayRun {
  readonly results: Result[] = [];
  private built?: Promise<Build>;

  constructor(
    private readonly app: App,
    private readonly plugin: Plugin,
    private readonly options: RunOptions,
  ) {}

  wanted(parts: Part[]): Part[] {
    return parts.filter((part) => part === (this.options.part ?? part));
  }

  build(): Promise<Build> {
    return (this.built ??= this.options.build ?? this.app.builder.build(this.plugin));
  }

  add(row: Result): void {
    const { year, day, variant, title } = this.plugin;
    const result = { year, day, variant, title, ...row };
    this.results.push(result);
    this.options.report?.add(result);
  }

  async solve(
    label: Pick<Result, 'input' | 'example'>,
    parts: Part[],
    input: { name: string; load(): Source | Promise<Source> },
    values: Example['params'],
    judgeOf: (source: Source) => Judge,
  ): Promise<void> {
    if (parts.length === 0) return;
    const { options } = this;
    const broken = await faultOf(() => this.build());
    let source!: Source;
    const fault = broken ?? (await faultOf(async () => (source = await input.load())));
    if (fault) {
      const isSkip = fault instanceof MissingInput && options.skipMissing && !label.example;
      const error = { message: fault.message, file: broken ? undefined : input.name };
      const row: Result = isSkip ? { status: 'skipped', note: 'no input' } : { status: 'error', error };
      for (const part of parts) this.add({ ...label, part, ...row });
      return;
    }

    options.report?.begin({ ...this.plugin, ...label });

    const { inspect, profileStem } = options;
    const overrides = { values, texts: options.params };
    const onEvent: Control['onEvent'] = (event) => {
      options.onEvent?.(event);
      const row = event.type === 'outcome' && resultOf(event.outcome, input.name, source, judge);
      if (row) this.add({ ...label, ...row });
    };
    const request = { bundle: await this.build(), source, parts, overrides, inspect, profileStem };
    const running = this.app.solver.run(request, { ...options, onEvent });
    // The input is hashed while the solver works, and before any of its replies can arrive.
    const judge = judgeOf(source);
    await running;
  }
}
