import { sourceOf, textOf, type Example, type SmallInput } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { examplesOf } from '../../services/examples-file.js';
import type { Question, Runnable } from '../runnable.js';
import { numberSlip, type Slip } from './number-slips.js';
import { misreadings } from './reading-slips.js';

/** A mistake that gives exactly some wrong answer. */
export interface Cause {
  readonly name: string;
  /** A whole sentence. */
  readonly text: string;
  /** It is one of the day's own mistakes, and not one that any day can have. */
  readonly isOfDay: boolean;
  readonly small?: SmallInput;
}

export interface WrongAnswer extends Question {
  readonly given: string;
  readonly right: string;
  /** The right answer to the day's other part, if that is known. */
  readonly otherRight?: string;
}

export interface Diagnosis {
  /** The day's own mistakes come first. */
  readonly causes: readonly Cause[];
  /** The names of the mistakes that gave no answer in time, and so may be causes too. */
  readonly untried: readonly string[];
}

/** The most seconds for one mistake on the user's input, and for finding a small input. */
const SECONDS = { mistake: 10, smallInput: 5 };

/**
 * Every known mistake that, made on this very input, gives exactly this answer. It never guesses.
 *
 * @param findsInputs False to go without a small input for each of the day's mistakes.
 */
export async function diagnose(
  day: Runnable,
  wrong: WrongAnswer,
  control: Control,
  { findsInputs = true } = {},
): Promise<Diagnosis> {
  const { part, given, right } = wrong;
  const causes: Cause[] = [];
  const untried: string[] = [];
  if (given === right) return { causes, untried };

  for (const mistake of (await day.mistakes?.(control)) ?? []) {
    if (!mistake.parts.includes(part)) continue;
    const { answer, timedOut } = await mistake.answerTo(wrong, within(SECONDS.mistake, control));
    if (timedOut) untried.push(mistake.name);
    if (answer !== given) continue;
    const small = findsInputs
      ? await mistake.smallInput(part, right, within(SECONDS.smallInput, control))
      : undefined;
    causes.push({ ...causeOf(mistake), isOfDay: true, small });
  }

  const examples = examplesOf(day.plugin);
  const slips = answerSlips(wrong, examples);
  for (const misreading of misreadings(textOf(wrong.input.source), examples)) {
    const { name, text, params } = misreading;
    if (slips.some((slip) => slip.name === name)) continue;
    const input = text === undefined ? wrong.input : { name: wrong.input.name, source: sourceOf(text) };
    const overrides = params ? { values: params } : wrong.overrides;
    const task = { input, parts: [part], overrides, extras: { isQuiet: true } };
    const [outcome] = await day.run(task, within(SECONDS.mistake, control));
    if (outcome?.kind === 'failed' && outcome.error.timedOut) untried.push(name);
    if (outcome?.kind === 'answered' && outcome.answer === given) slips.push(misreading);
  }
  return { causes: [...causes, ...slips.map(causeOf)], untried };
}

/** A cause as JSON has it. */
export function causeAsJson({ name, text, small }: Cause): { name: string; text: string; input?: string } {
  return { name, text, input: small?.input };
}

/** The slips that need nothing to be run. */
function answerSlips({ part, given, right, otherRight }: WrongAnswer, examples: readonly Example[]): Slip[] {
  const isOfExample = examples.some(({ expected }) => expected.get(part) === given);
  return [
    given === otherRight && { name: 'the other part', if: `you give the answer to part ${3 - part}` },
    isOfExample && { name: "the example's answer", if: 'your program reads the example, and not your input' },
    numberSlip(given, right),
  ].flatMap((slip) => slip || []);
}

function causeOf(slip: Slip): Cause {
  return { name: slip.name, text: `You get exactly this if ${slip.if}.`, isOfDay: false };
}

/** What a day prints while it is made to go wrong is of no use to anyone, so no event is passed on. */
function within(seconds: number, { timeoutSeconds, signal }: Control): Control {
  return { timeoutSeconds: Math.min(seconds, timeoutSeconds || Infinity), signal };
}
