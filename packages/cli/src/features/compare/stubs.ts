// A part that is not written yet may still print something, such as `None` or 0, or throw an error.
import type { Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { takesSeveralArguments } from '../../solving/program/arguments.js';
import { saysUnwritten } from '../../solving/program/failure-kind.js';
import { isStubError, isTodoError, UNREAD_PICTURE } from '../../solving/program/outcomes.js';
import type { Program } from '../../solving/program/program.js';
import { gapBetween } from '../../solving/program/values.js';
import type { Result } from '../../solving/result.js';
import type { Comparison } from './comparison.js';
import { agreedParts, differencesOf, isFailure, type Pair } from './differences.js';
import { constantDoubt, type Remarks } from './doubts.js';
import { answeredParts, answerOf, briefly, resultFor, runOn, smallInput, type Run } from './run.js';
import { STRAY } from './signs.js';

/** A function or a file in a traceback. */
const IN_PART_1 = /part_?(1|one)\b/i;

/** The part for which a program prints `TODO`, or on every input something like `None`, while it answers the other. */
export async function stubOf(run: Run, comparison: Comparison, control: Control): Promise<Part | undefined> {
  const isStub = ({ error }: Result): boolean => isStubError(error?.message ?? '');
  if (answeredParts(run).length === 0) return undefined;
  const todo = run.results.find(({ error }) => isTodoError(error?.message ?? ''))?.part;
  const part = run.results.find(isStub)?.part;
  if (todo || !part) return todo;
  return (await holdsOnSmallInputs(isStub, run, part, comparison, control)) ? part : undefined;
}

/** Whether a program prints something for part 1, and then stops on every input with an error such as "not implemented". */
export async function stopsAtStub(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<boolean> {
  const isStop = ({ error }: Result): boolean =>
    !!error && saysUnwritten(error.message) && !IN_PART_1.test(error.message);
  const part = run.results.findLast(isStop)?.part;
  const hasPrinted = program.lastOutputOn(comparison.input).clues.get(1)?.all.length;
  if (!part || !hasPrinted || !resultFor(run, 1)) return false;
  return holdsOnSmallInputs(isStop, run, part, comparison, control);
}

/** The line that was taken for part 1 above a picture that cannot be read, if its value is nothing like that answer. */
export function loggedAbovePicture({ reference, suspect }: Pair): string | undefined {
  const { answer = '', reading } = resultFor(suspect, 1) ?? {};
  const hasDrawn = resultFor(suspect, 2)?.error?.message.includes(UNREAD_PICTURE);
  const isStray = gapBetween(answer, answerOf(reference, 1)) > Math.log(STRAY);
  return hasDrawn && reading?.certainty === 'guess' && isStray ? reading.line : undefined;
}

/** Whether a part has the same answer on small inputs as on the whole one. */
export function isAlwaysTheSame(
  run: Run,
  part: Part,
  comparison: Comparison,
  control: Control,
): Promise<boolean> {
  return holdsOnSmallInputs(({ answer }) => answer === answerOf(run, part), run, part, comparison, control);
}

/** A part 2 that is 0, 1 or -1 may be a stub, or a search that never finds anything. */
export async function remarksOnConstant(
  run: Run,
  comparison: Comparison,
  willSearch: boolean,
  control: Control,
): Promise<Remarks> {
  const { reference } = comparison;
  const [first, second = ''] = [answerOf(run, 1), answerOf(run, 2)];
  if (!first || !/^(0|-?1)$/.test(second) || second === answerOf(reference, 2)) return { notes: [] };
  const isOnlyFault = first === answerOf(reference, 1);
  return isOnlyFault && willSearch && (await isAlwaysTheSame(run, 2, comparison, control))
    ? { notes: [], doubt: constantDoubt(second) }
    : { notes: [`If part 2 is ${second} because it is not written yet, give --part 1.`] };
}

/** A program that was not told what to do may do nothing and print the 0 that it started from, or take no steps. */
export async function mayLackArgument(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<boolean> {
  const { code } = program.launchers[0]!;
  const [difference] = differencesOf({ reference: comparison.reference, suspect: run });
  const isCommandGiven = program.plugin.program.named?.includes('--with');
  if (!code || !difference || isFailure(difference) || isCommandGiven || !takesSeveralArguments(code))
    return false;
  const results = run.results.filter(({ part }) => part === difference.part);
  if (await isAlwaysTheSame({ ...run, results }, difference.part, comparison, control)) return true;
  const hasFurtherArgument = /\{(part|day)\}/.test(program.plugin.program.with ?? '');
  const isEverRight = agreedParts({ reference: comparison.reference, suspect: run }).length > 0;
  return (
    !hasFurtherArgument && !isEverRight && isWrongOnSmallInputs(run, difference.part, comparison, control)
  );
}

async function isWrongOnSmallInputs(
  run: Run,
  part: Part,
  { reference, valid }: Comparison,
  control: Control,
): Promise<boolean> {
  const small = (await valid.fewSmall(part, control)).map(smallInput);
  for (const input of small) {
    const right = answerOf(await runOn(reference, input, [part], control), part) ?? '';
    // Any program may give a short answer by chance.
    if (right.length > 1 && answerOf(await briefly(run, input, [part], control), part) === right)
      return false;
  }
  return small.length > 0;
}

async function holdsOnSmallInputs(
  holds: (result: Result) => boolean,
  run: Run,
  part: Part,
  { valid }: Comparison,
  control: Control,
): Promise<boolean> {
  const small = await valid.fewSmall(part, control);
  const parts = run.results.flatMap((result) => result.part ?? []);
  let hasHeld = false;
  for (const text of small) {
    const onSmall = await briefly(run, smallInput(text), parts, control);
    // Where both parts have one answer, the other part's value may have been taken for this one.
    if (parts.length > 1 && answeredParts(onSmall).join() === String(part)) continue;
    const result = resultFor(onSmall, part);
    if (!result || !holds(result)) return false;
    hasHeld = true;
  }
  return hasHeld;
}
