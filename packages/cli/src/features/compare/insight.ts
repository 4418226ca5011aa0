// What helps a person to see the bug, once there is a witness: the working, their own printing, and either a
// named mistake or more cases.
import { partsOf, textOf, type Part, type Step } from '@adventkit/core/host';
import type { SolverEvent } from '../../child/protocol.js';
import type { Scope } from '../../child/trace/protocol.js';
import type { Control } from '../../services/control.js';
import { explain } from '../../solving/explanation.js';
import type { NamedSource } from '../../solving/runnable.js';
import { diagnose, type Cause } from '../../solving/why/causes.js';
import { OFF_BY_ONE } from '../../solving/why/number-slips.js';
import { RECORD_DROPPED } from '../../solving/why/reading-slips.js';
import { stepStrings } from '../../views/working.js';
import { builtInSize, type BuiltInSize } from './built-in-size.js';
import { failedChecks, type FailedCheck } from './checks.js';
import type { Comparison } from './comparison.js';
import type { Pair } from './differences.js';
import { otherCases, type OtherCases } from './other-cases.js';
import { answeredParts, answerOf, isProgramRun, patienceFor, smallInput, type Run } from './run.js';
import { questionOf, WORKING_SECONDS } from './second-opinion.js';
import { METHODS } from './shrinking/methods.js';
import { SMALL } from './shrinking/shrink.js';
import { failedLine, type SourceLine } from './source-lines.js';
import { traceOf } from './trace.js';
import type { Witness } from './witness.js';

export interface Insight {
  /** The reference's steps on the witness. */
  readonly working?: readonly Step[];
  /** What the suspect printed on the witness, besides its answers. */
  readonly printed?: string;
  readonly failedAt?: SourceLine;
  /** What the compiler's checks find in a compiled program on the witness. */
  readonly checks?: readonly FailedCheck[];
  /** Unless one of the day's own mistakes fits: the calls and variables of a program on the witness. */
  readonly trace?: readonly Scope[];
  /** The mistakes that give the suspect's answers, both to the whole input and to the witness. */
  readonly causes?: readonly Cause[];
  /** Unless one of the day's own mistakes fits: how the suspect does on other small inputs. */
  readonly others?: OtherCases;
  /** A size of the whole input that the program may rely on. */
  readonly builtIn?: BuiltInSize;
}

const MOST_PRINTED = 2 ** 16;

/** @param isSecret Whether the reference's answers to the whole input must stay hidden. */
export async function insightInto(
  witness: Witness,
  comparison: Comparison,
  isSecret: boolean,
  control: Control & { readonly json?: boolean },
): Promise<Insight> {
  const matching = await causesOf(witness, comparison, control);
  // The checks and the trace cost a build or a run, and only the report for people shows them.
  const checks = control.json ? undefined : await failedChecks(witness);
  const isNamed = matching.some(({ isOfDay }) => isOfDay);
  // A real input may be as small as any witness.
  const isReadable = witness.method !== undefined || witness.text.length <= SMALL.characters;
  const inside = isReadable ? await insideOf(witness, !isNamed && !control.json, control) : {};
  if (!witness.method)
    return { causes: matching, checks, ...inside, builtIn: builtInSize(witness, comparison) };
  const others = isNamed ? undefined : await otherCases(witness, comparison, control);
  const causes = others ? await borneOut(matching, others, witness, control) : matching;

  const { reference, part } = witness;
  const input = smallInput(witness.text);
  const explained = await explain(reference.day, questionOf(reference, input, part), {
    timeoutSeconds: WORKING_SECONDS,
  });
  const steps = explained.kind === 'agrees' ? explained.steps : undefined;
  const isSafe =
    !isSecret || witness.method.isValid || !givesAway(witness, steps ?? [], comparison.reference);
  return {
    causes,
    working: isSafe ? steps : undefined,
    ...inside,
    checks,
    others,
    builtIn: builtInSize(witness, comparison, others),
  };
}

/** What the suspect itself shows on the witness. */
async function insideOf(witness: Witness, isTraced: boolean, control: Control): Promise<Insight> {
  return {
    printed: await printedBy(witness.suspect, smallInput(witness.text), witness.part, control),
    failedAt: failedLine(witness),
    trace: isTraced ? await traceOf(witness, control) : undefined,
  };
}

/** A mistake that spoils one record of the whole input looks like a count that is off by one, until other inputs are tried. */
async function borneOut(
  causes: readonly Cause[],
  { cases, right }: OtherCases,
  { reference, part, method }: Witness,
  control: Control,
): Promise<Cause[]> {
  let kept = causes.filter(({ name }) => name !== OFF_BY_ONE || right === 0);
  // A program that loses a record has nothing left of an input that is one record.
  if (method === METHODS.record)
    return kept.filter(
      ({ name }) => !name.endsWith(RECORD_DROPPED) || cases.every(({ answer }) => answer === '0'),
    );
  for (const { input, answer, expected } of cases) {
    if (
      !kept.some(({ name }) => isByChance(name)) ||
      answer === undefined ||
      answer === expected ||
      answer === '0'
    )
      continue;
    const wrong = { ...questionOf(reference, smallInput(input), part), given: answer, right: expected };
    const found = await diagnose(reference.day, wrong, control, { findsInputs: false });
    kept = kept.filter(({ name }) => !isByChance(name) || found.causes.some((cause) => cause.name === name));
  }
  return kept;
}

function isByChance(name: string): boolean {
  return name === OFF_BY_ONE || name.endsWith(RECORD_DROPPED);
}

async function causesOf(
  witness: Witness,
  { input, runs, reference }: Comparison,
  control: Control,
): Promise<Cause[]> {
  const { part } = witness;
  const on = async (pair: Pair, source: NamedSource): Promise<readonly Cause[]> => {
    const given = answerOf(pair.suspect, part);
    if (given === undefined) return [];
    const wrong = {
      ...questionOf(pair.reference, source, part),
      given,
      otherRight: answerOf(pair.reference, 3 - part),
    };
    return (await diagnose(pair.reference.day, wrong, control, { findsInputs: false })).causes;
  };
  const suspect = runs.find(({ day }) => day === witness.suspect.day)!;
  const onWhole = witness.reference.day === reference.day ? await on({ reference, suspect }, input) : [];
  const onWitness =
    witness.method && onWhole.length > 0 ? await on(witness, smallInput(witness.text)) : onWhole;
  const isOneRecord = !witness.text.includes(textOf(input.source).includes('\n\n') ? '\n\n' : '\n');
  // Without its only record a witness is empty, and the reference has no answer to that.
  const isLostRecord = ({ name }: Cause): boolean =>
    name.endsWith(RECORD_DROPPED) && answerOf(witness.suspect, part) === '0' && isOneRecord;
  return onWhole.filter((cause) => isLostRecord(cause) || onWitness.some(({ name }) => name === cause.name));
}

/** The steps on a piece of the real input may hold a real answer. One or two digits stand anywhere by chance. */
function givesAway({ reference, part }: Witness, steps: readonly Step[], whole: Run): boolean {
  const words = new Set(
    stepStrings(steps)
      .join(' ')
      .split(/[\s()]+|[,.:](?!\w)/),
  );
  return (
    answerOf(reference, part) === answerOf(whole, part) ||
    answeredParts(whole).some(
      (each) => answerOf(whole, each)!.length > 2 && words.has(answerOf(whole, each)!),
    )
  );
}

async function printedBy(suspect: Run, input: NamedSource, part: Part, control: Control): Promise<string> {
  let printed = '';
  const onEvent = (event: SolverEvent): void => {
    if (event.type === 'output' && printed.length < MOST_PRINTED) printed += event.text;
  };
  // A program prints both answers, and they are not shown again.
  const parts = isProgramRun(suspect) ? partsOf(suspect.day.plugin) : [part];
  const task = { input, parts, overrides: { texts: suspect.params } };
  await suspect.day.run(task, { timeoutSeconds: patienceFor(suspect, control.timeoutSeconds), onEvent });
  return printed;
}
