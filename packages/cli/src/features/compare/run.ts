import { sourceOf, type Part } from '@adventkit/core/host';
import type { DayOutcome } from '../../child/protocol.js';
import type { Control } from '../../services/control.js';
import { isProgram } from '../../services/programs/program-days.js';
import { damageIn } from '../../solving/damage.js';
import type { Program } from '../../solving/program/program.js';
import { hasTimeout, resultOf, type Result } from '../../solving/result.js';
import type { NamedSource, Runnable } from '../../solving/runnable.js';

/** One of the solutions that are compared. */
export interface Side {
  /** What the report calls it. */
  readonly name: string;
  readonly day: Runnable;
  /** From `--param`. */
  readonly params?: Readonly<Record<string, string>>;
}

/** What a side gave on one input. */
export interface Run extends Side {
  readonly results: readonly Result[];
  /** How long that took, from outside. */
  readonly seconds: number;
}

export async function runOn(
  side: Side,
  input: NamedSource,
  parts: readonly Part[],
  control: Control,
): Promise<Run> {
  const { name, day, params } = side;
  const start = performance.now();
  const task = { input, parts, overrides: { texts: params }, extras: { isQuiet: true } };
  const outcomes = await day.run(task, { timeoutSeconds: control.timeoutSeconds, signal: control.signal });
  const results = resultsOf(outcomes, day, input);
  return { name, day, params, results, seconds: (performance.now() - start) / 1000 };
}

/** A program's last run on this input, with its output read anew. A slow program is so spared another run. */
export async function reread(run: Run, program: Program, input: NamedSource, control: Control): Promise<Run> {
  const parts = run.results.flatMap(({ part }) => part ?? []);
  const task = { input, parts, overrides: { texts: run.params } };
  const outcomes = await program.reread(task, { timeoutSeconds: control.timeoutSeconds });
  return { ...run, results: resultsOf(outcomes, program, input) };
}

function resultsOf(outcomes: readonly DayOutcome[], { plugin }: Runnable, input: NamedSource): Result[] {
  const { year, day, variant, title } = plugin;
  const damage = damageIn(input.source);
  return outcomes.flatMap((outcome) => {
    const row = resultOf(outcome, input.name, input.source, undefined, damage);
    return row ? { year, day, variant, title, input: input.name, ...row } : [];
  });
}

export function smallInput(text: string): NamedSource {
  return { name: 'the small input', source: sourceOf(text) };
}

export function isProgramRun({ day }: Side): boolean {
  return isProgram(day.plugin);
}

export function resultFor({ results }: Pick<Run, 'results'>, part: number): Result | undefined {
  return results.find((result) => result.part === part);
}

export function answerOf(run: Pick<Run, 'results'>, part: number): string | undefined {
  return resultFor(run, part)?.answer;
}

export function answeredParts({ results }: Pick<Run, 'results'>): Part[] {
  return results.flatMap(({ part, answer }) => (part && answer !== undefined ? part : []));
}

export function answersOf(run: Run): Map<Part, string> {
  return new Map(answeredParts(run).map((part) => [part, answerOf(run, part)!]));
}

/** A smaller input needs no more time than the whole did, so a hang costs little. */
export function patienceFor(run: Run, limit: number): number {
  const isSlow = hasTimeout(run.results);
  // A program also has to start.
  const least = isSlow && isProgramRun(run) ? 2 : 0;
  return Math.min(
    Math.max(Math.ceil(6 * (isSlow ? 0 : run.seconds) + 1) / 2 + 0.5, least),
    limit || Infinity,
  );
}

/** Runs a side again on a smaller input, with the patience that its first run calls for. */
export function briefly(
  run: Run,
  input: NamedSource,
  parts: readonly Part[],
  control: Control,
): Promise<Run> {
  return runOn(run, input, parts, { ...control, timeoutSeconds: patienceFor(run, control.timeoutSeconds) });
}
