import { runParts } from './engine.js';
import type { Replacement } from './injection.js';
import { sourceOf } from '../input/loader.js';
import { isOptions, misuse } from '../misuse.js';
import { checkDay, type SolutionClass } from './solution.js';

/** How `solve` runs a day. */
export interface SolveOptions {
  /** Runs only this part. */
  readonly part?: 1 | 2;
  /** Overrides for the day's `static params`. */
  readonly params?: Readonly<Record<string, unknown>>;
  /** Stand-ins for injected classes, such as `[[Log, myLog]]`. */
  readonly replace?: readonly Replacement[];
}

/** The answers, as the CLI shows them. A part that is absent or not written has none. */
export interface Answers {
  part1?: string;
  part2?: string;
  /** What the day said with `warn`, if anything. */
  warnings?: string[];
}

/** Runs a day in this process, with the CLI's loader and engine. It rejects with the first part's error. */
export async function solve(
  Day: SolutionClass,
  text: string | Uint8Array,
  options: SolveOptions = {},
): Promise<Answers> {
  checkDay('solve', Day);
  checkOptions(options, Day);
  const outcomes = await runParts(Day, {
    source: sourceOf(text),
    parts: options.part ? [options.part] : [1, 2],
    overrides: { values: options.params },
    replacements: options.replace,
  });
  const answers: Answers = {};
  for (const outcome of outcomes) {
    if (outcome.kind === 'failed') throw outcome.error;
    if (outcome.kind !== 'answered') continue;
    answers[`part${outcome.part}`] = outcome.answer;
    if (outcome.warnings) answers.warnings = [...new Set([...(answers.warnings ?? []), ...outcome.warnings])];
  }
  return answers;
}

function checkOptions(options: SolveOptions, { params: defaults = {} }: SolutionClass): void {
  const example = 'solve(Day, text, { part: 2, params: { width: 11 } })';
  if (!isOptions(options)) misuse('solve() takes its options as an object', options, example);
  const { part, params = {} } = options;
  if (part && part !== 1 && part !== 2) misuse('`part` is 1 or 2', part, example);
  if (!isOptions(params)) misuse('`params` is an object', params, example);
  if (!Array.isArray(options.replace ?? []))
    misuse('`replace` is a list', options.replace, 'replace: [[Log, myLog]]');
  const stray = Object.keys(options).find(
    (key) =>
      /^(param|parameters|parts)$/.test(key) ||
      (Object.hasOwn(defaults, key) && !/^(part|params|replace)$/.test(key)),
  );
  if (stray) misuse('the options of solve() are part, params and replace', stray, example);
}
