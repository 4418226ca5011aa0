// One witness can fit many explanations. A few more small inputs, with some that the suspect gets right, rule most out.
import type { Control } from '../../services/control.js';
import { untilStopped, withinBudget } from './budget.js';
import type { Comparison } from './comparison.js';
import { agreedParts, differenceIn } from './differences.js';
import { Evidence } from './evidence.js';
import { answerOf } from './run.js';
import { isSeconded } from './second-opinion.js';
import { Layout } from './shrinking/layout.js';
import { METHODS } from './shrinking/methods.js';
import { Outline } from './shrinking/outline.js';
import { generateRound, lineCount } from './shrinking/shrink.js';
import { Trials, type Trial } from './trials.js';
import { WIDTH, type Witness } from './witness.js';

/** A generated input, with the suspect's answer to the witness's part and the right one. */
export interface Case {
  readonly input: string;
  /** Absent if it failed. */
  readonly answer?: string;
  readonly expected: string;
}

export interface OtherCases {
  /** On how many inputs the suspect is wrong as it is on the witness, and on how many it is right. */
  readonly wrong: number;
  readonly right: number;
  /** Some of both kinds, the wrong ones first. */
  readonly cases: readonly Case[];
}

const LARGEST = { characters: 200, lines: 14 };
const TRIED = 24;
const SHOWN = { wrong: 4, right: 2 };
/** One record takes little room, and its answer is often only 0 or 1. */
const RECORDS_SHOWN = { wrong: 6, right: 6 };
const SECONDS = 5;

/** Runs the suspect on the shortest inputs that the generator makes, or on their records if the witness is one record. */
export async function otherCases(
  witness: Witness,
  { runs, valid }: Comparison,
  { timeoutSeconds }: Control,
): Promise<OtherCases | undefined> {
  const { part } = witness;
  const difference = differenceIn(witness, part);
  if (!difference || difference.kind === 'timeout' || witness.wasStopped) return undefined;
  const [reference, suspect] = [witness.reference, witness.suspect].map((side) =>
    runs.find(({ day }) => day === side.day)!,
  );
  const whole = { reference: reference!, suspect: suspect! };
  const evidence = new Evidence({ ...witness, difference });
  const [wrong, right]: [Trial[], Trial[]] = [[], []];
  const isOneRecord = witness.method === METHODS.record;

  await withinBudget({ budgetSeconds: SECONDS, timeoutSeconds }, (control) =>
    untilStopped(control, async () => {
      const { pMapIterable } = await import('p-map');
      const trials = new Trials(whole, control);
      const generated = await generateRound(
        { generate: (seed, scale) => valid.generate(seed, scale, control) },
        0,
        LARGEST.characters,
      );
      const texts = [...new Set(isOneRecord ? recordsOf(generated) : generated)].filter(
        (text) => text.trimEnd() !== witness.text && lineCount(text) <= LARGEST.lines,
      );
      const tried = pMapIterable(
        texts.slice(0, isOneRecord ? 2 * TRIED : TRIED),
        (text) => trials.try(text),
        { concurrency: WIDTH },
      );
      for await (const trial of tried) {
        if (!trial) continue;
        const isAdmitted = evidence.admits(trial, METHODS.generator);
        if (agreedParts(trial).includes(part)) right.push(trial);
        else if (isAdmitted && (await isSeconded(trial, part, METHODS.generator, control))) wrong.push(trial);
      }
    }),
  );
  if (wrong.length + right.length === 0) return undefined;

  const caseOf = (trial: Trial): Case => ({
    input: trial.text,
    answer: answerOf(trial.suspect, part),
    expected: answerOf(trial.reference, part)!,
  });
  const shown = (trials: readonly Trial[], kind: keyof typeof SHOWN): Case[] =>
    variedFirst(trials.map(caseOf)).slice(0, (isOneRecord ? RECORDS_SHOWN : SHOWN)[kind]);
  const cases = [...shown(wrong, 'wrong'), ...shown(right, 'right')];
  return { wrong: wrong.length, right: right.length, cases };
}

function recordsOf(inputs: readonly string[]): string[] {
  const { isListOfBlocks } = new Layout(inputs);
  return inputs.flatMap((text) => new Outline(text, isListOfBlocks).eachAlone());
}

/** The first case with each pair of answers, then the second with each, and so on. */
function variedFirst(cases: readonly Case[]): Case[] {
  const repeats = (one: Case): number =>
    cases
      .slice(0, cases.indexOf(one))
      .filter(({ answer, expected }) => answer === one.answer && expected === one.expected).length;
  return cases.toSorted((a, b) => repeats(a) - repeats(b));
}
