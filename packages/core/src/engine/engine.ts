import { readAnswer, type Reading } from './answer.js';
import type { Part } from '../plugins/calendar.js';
import { instantiate, type Replacement } from './injection.js';
import { Input } from '../input/input.js';
import type { Source } from '../input/loader.js';
import { InputFile } from '../input/origin.js';
import { resolveParams, type Overrides } from './params.js';
import { located } from './refuse.js';
import type { SolutionClass } from './solution.js';
import { NotWritten } from './todo.js';

export interface Task {
  readonly source: Source;
  readonly parts: readonly Part[];
  readonly overrides?: Overrides;
  readonly replacements?: readonly Replacement[];
  /** Overrides the day's own `parseOnce`. */
  readonly parseOnce?: boolean;
  /** Told before each step, so that a host can name the step that hangs. */
  readonly onStep?: (part: Part, step: 'parse' | 'solve') => void;
  /** The time so far that the host's services have taken for themselves, which is left out of the day's. */
  readonly untimedNs?: () => number;
  /** Awaited after each step and before its outcome, so that a host can notice a rejection that nobody handled. */
  readonly afterStep?: () => Promise<void>;
}

/** How a part ended. `parseNs` is absent for a part that used an earlier part's parse. */
export type Outcome<Failure = unknown> = { readonly part: Part } & (
  | ({
      readonly kind: 'answered';
      readonly parseNs?: number;
      readonly solveNs: number;
      readonly warnings?: readonly string[];
    } & Reading)
  | { readonly kind: 'failed'; readonly error: Failure }
  | { readonly kind: 'unwritten' | 'absent' }
);

/** Runs the parts that a task asks for, and gives their outcomes in order. */
export async function runParts(Day: SolutionClass, task: Task): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let parts = task.parts; parts.length > 0;) {
    await runRound(Day, { ...task, parts }, (outcome) => outcomes.push(outcome));
    parts = parts.filter((part) => !outcomes.some((outcome) => outcome.part === part));
  }
  return outcomes.sort((a, b) => a.part - b.part);
}

/**
 * Runs what one instance and one parse may serve: the task's first part, or all under `parseOnce`.
 * It reports at least one outcome, and each as soon as it is known, since the next part may never end.
 */
export async function runRound(
  Day: SolutionClass,
  task: Task,
  report: (outcome: Outcome) => void,
): Promise<void> {
  let parts = (task.parseOnce ?? Day.parseOnce) ? task.parts : task.parts.slice(0, 1);
  const { untimedNs } = task;
  const now = (): bigint =>
    untimedNs ? process.hrtime.bigint() - BigInt(untimedNs()) : process.hrtime.bigint();
  const file = new InputFile(task.source);
  try {
    const day = instantiate(Day, task.replacements ?? []);
    if (!day.part2 && task.parts.includes(2)) {
      report({ part: 2, kind: 'absent' });
      parts = parts.filter((part) => part !== 2);
    }
    if (parts[0] === undefined) return;

    const params = resolveParams(Day.params, task.overrides);
    task.onStep?.(parts[0], 'parse');
    let start = now();
    const parsed = day.parse(Input.of(file), params);
    const data: unknown = isPromise(parsed) ? await parsed : parsed;
    let parseNs: number | undefined = Number(now() - start);
    if (task.afterStep) await task.afterStep();
    const parseWarnings = file.warnings.length;

    for (const part of parts) {
      file.warnings.length = parseWarnings;
      task.onStep?.(part, 'solve');
      try {
        start = now();
        const returned = part === 1 ? day.part1(data, params) : day.part2?.(data, params);
        const value = isPromise(returned) ? await returned : returned;
        const solveNs = Number(now() - start);
        if (task.afterStep) await task.afterStep();
        const { answer, picture } = readAnswer(value);
        const warnings = file.warnings.length > 0 ? [...file.warnings] : undefined;
        report({ part, kind: 'answered', answer, picture, parseNs, solveNs, warnings });
        parseNs = undefined;
      } catch (error) {
        report(failure(part, located(error, Input.of(file))));
      }
    }
  } catch (error) {
    for (const part of parts) report(failure(part, located(error, Input.of(file))));
  }
}

function failure(part: Part, error: unknown): Outcome {
  return error instanceof NotWritten ? { part, kind: 'unwritten' } : { part, kind: 'failed', error };
}

/** Awaiting only what needs it keeps the event loop out of a synchronous day's time. */
function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === 'function';
}
