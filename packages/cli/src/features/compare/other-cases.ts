// One witness can fit many explanations. A few more small inputs, with some that the suspect gets right, rule most out.
import type { Control } from '../../services/control.js';
import { untilStopped, withinBudget } from './budget.js';
import type { Comparison } from './comparison.js';
import { agreedParts, differencesOf, isFailure } from './differences.js';
import { Evidence } from './evidence.js';
import { answerOf } from './run.js';
import { isSeconded } from './second-opinion.js';
import { METHODS } from './shrinking/methods.js';
import { generateRound, lineCount } from './shrinking/shrink.js';
import { Trials, type Trial } from './trials.js';
import { WIDTH, type Witness } from './witness.js';

/** A generated input, with the suspect's answer to the witness's part and the right one. */
export interface Case {
  readonly input: string;
  readonly answer: string;
  readonly expected: string;
}

export interface OtherCases {
  /** On how many inputs the suspect is wrong as it is on the witness, and on how many it is right. */
  readonly wrong: number;
  readonly right: number;
  /** The shortest of both kinds, the wrong ones first. */
  readonly cases: readonly Case[];
}

const LARGEST = { characters: 200, lines: 14 };
const TRIED = 24;
const SHOWN = { wrong: 4, right: 2 };
const SECONDS = 5;

/** Runs the suspect on the shortest inputs that the generator makes. */
export async function otherCases(
  witness: Witness,
  { runs, valid }: Comparison,
  { timeoutSeconds }: Control,
): Promise<OtherCases | undefined> {
  const { part } = witness;
  const difference = differencesOf(witness).find((found) => found.part === part);
  if (!difference || isFailure(difference) || witness.wasStopped) return undefined;
  const [reference, suspect] = [witness.reference, witness.suspect].map((side) =>
    runs.find(({ day }) => day === side.day)!,
  );
  const whole = { reference: reference!, suspect: suspect! };
  const evidence = new Evidence({ ...witness, difference });
  const [wrong, right]: [Trial[], Trial[]] = [[], []];

  await withinBudget({ budgetSeconds: SECONDS, timeoutSeconds }, (control) =>
    untilStopped(control, async () => {
      const { pMapIterable } = await import('p-map');
      const trials = new Trials(whole, control);
      const generated = await generateRound(
        { generate: (seed, scale) => valid.generate(seed, scale, control) },
        0,
        LARGEST.characters,
      );
      const texts = [...new Set(generated)].filter(
        (text) => text.trimEnd() !== witness.text && lineCount(text) <= LARGEST.lines,
      );
      const tried = pMapIterable(texts.slice(0, TRIED), (text) => trials.try(text), { concurrency: WIDTH });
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
    answer: answerOf(trial.suspect, part)!,
    expected: answerOf(trial.reference, part)!,
  });
  const cases = [...varied(wrong.map(caseOf), SHOWN.wrong), ...varied(right.map(caseOf), SHOWN.right)];
  return { wrong: wrong.length, right: right.length, cases };
}

/** The first few, of which no two have the same pair of answers. */
function varied(cases: readonly Case[], most: number): Case[] {
  const isNew = ({ answer, expected }: Case, index: number): boolean =>
    cases.findIndex((other) => other.answer === answer && other.expected === expected) === index;
  return cases.filter(isNew).slice(0, most);
}
