import { inject, injectable } from '@adventkit/core';
import {
  Fault,
  MissingInput,
  partsOf,
  type Example,
  type Part,
  type Plugin,
  type Puzzle,
  type Source,
} from '@adventkit/core/host';
import { displayPath } from '../base/display-path.js';
import { faultOf, orFault } from '../base/fault-of.js';
import type { Extras, SolverEvent } from '../child/protocol.js';
import type { Control } from '../services/control.js';
import { examplesNameOf, examplesOf } from '../services/examples-file.js';
import { Store } from '../services/store/store.js';
import { damageIn } from './damage.js';
import { chooseExamples, type ExampleChoice } from './example-choice.js';
import type { DayInput } from './inputs.js';
import { judgeBy, judgeByLedger } from './judge.js';
import { NO_INPUT, resultOf, type Judge, type Result } from './result.js';
import type { Runnable } from './runnable.js';

/** Told when an input starts to run, and of each row as soon as it is known. */
export interface Report {
  begin(label: Partial<Result>): void;
  add(result: Result): void;
}

export interface RunOptions extends Control {
  readonly part?: Part;
  /** From `--param`. */
  readonly params?: Readonly<Record<string, string>>;
  /** From `--expect`. These come before the stored answers. */
  readonly expected?: ReadonlyMap<Part, string>;
  /** For one day among many, a missing input is a skip and no failure. */
  readonly skipMissing?: boolean;
  readonly extras?: Extras;
  readonly report?: Report;
}

/** One input with the parts to run on it, and how to judge them. */
interface Case {
  readonly label: Pick<Result, 'input' | 'example'>;
  readonly input: Omit<DayInput, 'load'> & { load(): Source | Promise<Source> };
  readonly parts: readonly Part[];
  readonly values?: Example['params'];
  judgeOf(source: Source): Judge;
}

const NO_ANSWERS = { answers: [], guesses: [] };

/** Runs one day. Whatever is at fault, it becomes a row, so that other days still run. */
@injectable()
export class DayRunner {
  constructor(@inject(Store) private readonly store: Store) {}

  /** Runs an input, and judges it by what is stored for that input. */
  async runInput(day: Runnable, input: DayInput, options: RunOptions): Promise<Result[]> {
    const { plugin } = day;
    const rows = new Rows(plugin, options.report);
    const ledger = await orFault(() => this.store.ledger(plugin));
    const judgeOf = (source: Source): Judge => {
      const stored = judgeByLedger(ledger instanceof Fault ? NO_ANSWERS : ledger, source, options.params);
      return (part, answer) => {
        const expected = options.expected?.get(part);
        return expected === undefined ? stored(part, answer) : judgeBy(expected, answer);
      };
    };

    const label = { input: input.name };
    await solve(day, { label, input, parts: wantedParts(plugin, options.part), judgeOf }, rows, options);
    if (ledger instanceof Fault) rows.add({ ...label, status: 'error', error: { message: ledger.message } });
    return rows.results;
  }

  async runExamples(day: Runnable, choice: ExampleChoice, options: RunOptions): Promise<Result[]> {
    const { plugin } = day;
    const rows = new Rows(plugin, options.report);
    const parts = wantedParts(plugin, options.part);
    const chosen = await orFault(async () => {
      await day.prepare(options);
      return chooseExamples(examplesOf(plugin), choice, parts);
    });
    if (chosen instanceof Fault) {
      for (const part of parts) rows.add({ part, status: 'error', error: { message: chosen.message } });
    }

    for (const { example, parts } of chosen instanceof Fault ? [] : chosen) {
      const label = { input: `example ${example.number}`, example: example.number };
      const params = Object.keys(example.params);
      if (params.length > 0 && !day.takesParams) {
        const note = `needs parameters: a program cannot be given another ${params.join(' or ')}`;
        rows.add({ ...label, status: 'skipped', note });
        continue;
      }
      const input = {
        name: example.path ? displayPath(example.path) : label.input,
        load: () => example.load(),
      };
      const judge: Judge = (part, answer) => judgeBy(example.expected.get(part), answer);
      await solve(day, { label, input, parts, values: example.params, judgeOf: () => judge }, rows, options);
    }
    if (rows.results.length === 0) {
      const key = `"part${options.part ?? 1}"`;
      rows.add({
        status: 'skipped',
        note: `untested: no example in ${examplesNameOf(plugin)} has an answer, such as ${key}: 13`,
      });
    }
    return rows.results;
  }
}

export function wantedParts(puzzle: Puzzle, only?: Part): Part[] {
  return partsOf(puzzle).filter((part) => part === (only ?? part));
}

async function solve(day: Runnable, task: Case, rows: Rows, options: RunOptions): Promise<void> {
  const { label, input, parts } = task;
  const fail = (fault: Fault, file?: string): void => {
    const isSkip = fault instanceof MissingInput && options.skipMissing && !label.example;
    const error = { message: fault.message, file };
    const row: Result = isSkip ? { status: 'skipped', note: NO_INPUT } : { status: 'error', error };
    for (const part of parts) rows.add({ ...label, part, ...row });
  };
  const unbuilt = await faultOf(() => day.prepare(options));
  if (unbuilt) return fail(unbuilt);
  const source = await orFault(() => input.load());
  if (source instanceof Fault) return fail(source, input.name);
  if (parts.length === 0) return;

  rows.begin(label);
  const judge = task.judgeOf(source);
  const damage = label.example ? [] : damageIn(source);
  const onEvent = (event: SolverEvent): void => {
    options.onEvent?.(event);
    const row = event.type === 'outcome' && resultOf(event.outcome, input.name, source, judge, damage);
    if (row) rows.add({ ...label, ...row });
  };
  const overrides = { values: task.values, texts: options.params };
  const named = { name: input.name, source, path: input.path };
  await day.run({ input: named, parts, overrides, extras: options.extras }, { ...options, onEvent });
}

class Rows {
  readonly results: Result[] = [];

  constructor(
    private readonly plugin: Plugin,
    private readonly report?: Report,
  ) {}

  begin(label: Partial<Result>): void {
    this.report?.begin({ ...this.plugin, ...label });
  }

  add(row: Result): void {
    const { year, day, variant, title } = this.plugin;
    const result = { year, day, variant, title, ...row };
    this.results.push(result);
    this.report?.add(result);
  }
}
