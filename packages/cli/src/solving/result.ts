import { textOf, type BrokenPlugin, type Part, type PluginKey, type Source } from '@adventkit/core/host';
import { displayPath } from '../base/display-path.js';
import { excerpt } from '../base/text/excerpt.js';
import type { DayOutcome, Failure, Reading } from '../child/protocol.js';
import { describeBroken } from '../services/catalogue.js';

/** One row of `aoc run --json`. The terminal, `watch`, `accept` and `submit` use the same. */
export interface Result extends Partial<PluginKey> {
  readonly title?: string;
  /** Only for a plugin that could not be registered. */
  readonly folder?: string;
  /** A path, `example N` or `standard input`. */
  readonly input?: string;
  readonly example?: number;
  /** Absent in a row about the day as a whole. */
  readonly part?: Part;
  readonly status: 'solved' | 'correct' | 'wrong' | 'error' | 'timeout' | 'skipped';
  readonly answer?: string;
  readonly picture?: string;
  readonly expected?: string;
  /** Why the part was skipped, or why its answer is wrong when the right one is not known. */
  readonly note?: string;
  /** Why the input looks damaged, though it was solved. */
  readonly warnings?: readonly string[];
  readonly error?: Problem;
  readonly parseNs?: number;
  /** For a program it is the whole process, in the first row that the process answered, and 0 in the other. */
  readonly solveNs?: number;
  /** For a timeout, how long the runner waited. */
  readonly waitedNs?: number;
  /** Where in a program's output the answer was found. */
  readonly reading?: Reading;
  /** `compare` has left the answer out, since it would give the puzzle away. */
  readonly isHidden?: boolean;
}

export interface Problem extends Omit<Failure, 'timedOut' | 'waitedNs'> {
  readonly file?: string;
  readonly excerpt?: string;
}

/** What is known about a part's answer. */
export type Judge = (part: Part, answer: string) => Pick<Result, 'status' | 'expected' | 'note'>;

export const NO_INPUT = 'no input';

export function isFailure({ status }: Result): boolean {
  return status === 'wrong' || status === 'error' || status === 'timeout';
}

export function hasTimeout(results: readonly Result[]): boolean {
  return results.some(({ status }) => status === 'timeout');
}

/** The time that these rows took, with their parsing and their timeouts. */
export function totalNs(results: readonly Result[]): number {
  return results.reduce(
    (sum, { parseNs = 0, solveNs = 0, waitedNs = 0 }) => sum + parseNs + solveNs + waitedNs,
    0,
  );
}

/** A part's row. An absent part has none. */
export function resultOf(
  outcome: DayOutcome,
  file: string,
  source: Source,
  judge: Judge = () => ({ status: 'solved' }),
  damage: readonly string[] = [],
): Result | undefined {
  const { part } = outcome;
  switch (outcome.kind) {
    case 'absent':
      return undefined;
    case 'unwritten':
      return { part, status: 'skipped', note: outcome.note ?? 'not written' };
    case 'answered': {
      const { answer, picture, parseNs, solveNs, reading } = outcome;
      const all = [...damage, ...(outcome.warnings ?? [])];
      const warnings = all.length > 0 ? all : undefined;
      return { part, ...judge(part, answer), answer, picture, warnings, parseNs, solveNs, reading };
    }
    case 'failed':
      return {
        part,
        status: outcome.error.timedOut ? 'timeout' : 'error',
        error: locate(outcome.error, file, source),
        waitedNs: outcome.error.waitedNs,
      };
  }
}

export function brokenResult(broken: BrokenPlugin): Result {
  const { year, day, variant, folder } = broken;
  return {
    year,
    day,
    variant,
    folder: displayPath(folder),
    status: 'error',
    error: { message: describeBroken(broken) },
  };
}

function locate({ message, line, column, stack }: Failure, file: string, source: Source): Problem {
  if (line === undefined || column === undefined) return { message, stack };
  const index = line - source.firstLine;
  const text = textOf(source).split('\n', index + 1)[index];
  return { message, file, line, column, excerpt: text === undefined ? undefined : excerpt(text, column) };
}
