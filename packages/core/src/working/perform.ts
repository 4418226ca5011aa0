import { readAnswer } from '../engine/answer.js';
import { runParts, type Task } from '../engine/engine.js';
import { instantiate } from '../engine/injection.js';
import { resolveParams } from '../engine/params.js';
import { located } from '../engine/refuse.js';
import type { SolutionClass } from '../engine/solution.js';
import { Fault } from '../fault.js';
import { Input } from '../input/input.js';
import { sourceOf, textOf } from '../input/loader.js';
import { InputFile } from '../input/origin.js';
import type { Part } from '../plugins/calendar.js';
import type { Mistake } from './mistakes.js';
import { Recorder } from './recorder.js';
import { Show, TooLarge } from './show.js';
import type { Step } from './step.js';
import type { Working } from './working.js';

/** One part of one input. */
export interface Question extends Pick<Task, 'source' | 'overrides' | 'replacements'> {
  readonly part: Part;
}

/** How a working ended. It is `absent` for a part that it does not have. */
export type Worked =
  | { readonly kind: 'worked'; readonly answer: string; readonly steps: readonly Step[] }
  | { readonly kind: 'too-large'; readonly reason: string }
  | { readonly kind: 'absent' };

/** What a plugin's src/explain.ts and src/mistakes.ts export, checked. */
export function readWorkingFiles(exported: { working?: unknown; mistakes?: unknown }): {
  working?: Working;
  mistakes: readonly Mistake[];
} {
  const { working, mistakes = [] } = exported as { working?: Working; mistakes?: Mistake[] };
  if (working !== undefined && typeof working?.Day !== 'function')
    throw new Fault('src/explain.ts must have `export default working(Day, { … })`');
  if (!Array.isArray(mistakes) || !mistakes.every((mistake) => Array.isArray(mistake?.parts)))
    throw new Fault('src/mistakes.ts must have `export default mistakes(Day, [ … ])`');
  const twice = mistakes.find(
    ({ name }, index) => mistakes.findIndex((other) => other.name === name) < index,
  );
  if (twice) throw new Fault(`src/mistakes.ts has two mistakes named "${twice.name}". Rename one`);
  return { working, mistakes };
}

/** Runs a working. With no steps it is only a second opinion on the answer, and costs less. */
export async function performWorking(
  working: Working,
  question: Question,
  { hasSteps }: { hasSteps: boolean },
): Promise<Worked> {
  if (!working[`part${question.part}`]) return { kind: 'absent' };
  const recorder = hasSteps ? new Recorder() : undefined;
  try {
    const answer = await answerBy(working, question, recorder ?? new Show());
    return { kind: 'worked', answer, steps: recorder?.steps() ?? [] };
  } catch (error) {
    if (error instanceof TooLarge) return { kind: 'too-large', reason: error.message };
    throw error;
  }
}

/** The answer that a mistake gives. It rejects if the mistake leads to none. */
export async function performMistake(mistake: Mistake, question: Question): Promise<string> {
  if (!mistake.edit) return answerBy(mistake, question, new Show());
  return answerOfDay(mistake.Day, { ...question, source: sourceOf(mistake.edit(textOf(question.source))) });
}

/** The day's own answer. It rejects if there is none. */
export async function answerOfDay(Day: SolutionClass, { part, ...task }: Question): Promise<string> {
  const [outcome] = await runParts(Day, { ...task, parts: [part] });
  if (outcome?.kind === 'answered') return outcome.answer;
  throw outcome?.kind === 'failed' ? outcome.error : new Fault(`the day has no part ${part}`);
}

async function answerBy(
  methods: Working | Mistake,
  { source, part, overrides, replacements = [] }: Question,
  show: Show,
): Promise<string> {
  const file = new InputFile(source);
  try {
    const params = resolveParams(methods.Day.params, overrides);
    const parsed: unknown = await instantiate(methods.Day, replacements).parse(Input.of(file), params);
    const data = methods.parse ? methods.parse(Input.of(file), parsed, params) : parsed;
    return readAnswer(await methods[`part${part}`]?.(data, show, params)).answer;
  } catch (error) {
    throw located(error, Input.of(file));
  }
}
