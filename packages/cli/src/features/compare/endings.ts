// Whether a program goes wrong only on how its input ends or is saved, which no witness would show.
import { Fault, sourceOf, type Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { isRight, withOtherEnding } from '../../solving/program/probe.js';
import type { Program } from '../../solving/program/program.js';
import type { NamedSource } from '../../solving/runnable.js';
import { blameText } from '../../views/line-ends.js';
import type { Comparison } from './comparison.js';
import { differencesOf, isFailure } from './differences.js';
import { answeredParts, answersOf, briefly, runOn, type Run } from './run.js';

const QUICK_SECONDS = 5;

/**
 * Tries a program that differs from the reference with other endings. It fails if the ending of the user's file is to blame.
 * An input that is no file is from now on given the ending that the program needs, and the result says whether that was so.
 */
export async function settleEnding(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<boolean> {
  const { input, reference } = comparison;
  const [first, second] = differencesOf({ reference, suspect: run });
  const needed = answersOf(reference);
  // The search is for the first part that differs, and the other may have a mistake of its own.
  if (second && !isFailure(first!) && input.path !== undefined) needed.delete(second.part);

  const own = program.lineEnds;
  const other = await withOtherEnding(program, input, answeredParts(reference), needed, control);
  if (!other || input.path === undefined) return other !== undefined;
  if (!(await isRightOnOthers(run, [...needed.keys()], comparison, control))) {
    program.lineEnds = own;
    return false;
  }
  const blame = blameText(input.name, own, other.lineEnds);
  throw new Fault(
    isRight(other.outcomes, answersOf(reference))
      ? `your program is right, but for ${blame}`
      : `part ${first!.part} is right, but for ${blame}. Then compare again, so that the other part is judged`,
  );
}

/** Small inputs end as the user's does, so a crash on that ending would be all that any of them showed. */
export async function requireEndingTaken(
  run: Run,
  program: Program,
  input: NamedSource,
  control: Control,
): Promise<void> {
  const own = program.lineEnds;
  const parts = run.results.map(({ part }) => part!);
  for (const lineEnds of program.otherEndings) {
    program.lineEnds = lineEnds;
    const { results } = await briefly(run, { name: input.name, source: input.source }, parts, control);
    if (results.some(({ error }) => error)) continue;
    throw new Fault(`your program fails on ${blameText(input.name, own, lineEnds)}, and compare again`);
  }
  program.lineEnds = own;
}

/** A blank record can send a right program round in a circle. */
export async function requireEndingEnds(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<void> {
  const { input, reference } = comparison;
  const own = program.lineEnds;
  if (input.path === undefined) return;
  // Well below the limit, so that a slow program does not get through by chance.
  const timeoutSeconds = Math.min((control.timeoutSeconds || Infinity) / 4, QUICK_SECONDS);
  const [parts, right] = [run.results.map(({ part }) => part!), answersOf(reference)];
  const other = await withOtherEnding(program, input, parts, right, { ...control, timeoutSeconds });
  if (other && (await isRightOnOthers(run, parts, comparison, { ...control, timeoutSeconds })))
    throw new Fault(`your program is right, but for ${blameText(input.name, own, other.lineEnds)}`);
  program.lineEnds = own;
}

/** Another ending can give the right answer by chance, where it loses a record that a mistake has let in. */
async function isRightOnOthers(
  run: Run,
  judged: readonly Part[],
  { reference, valid }: Comparison,
  control: Control,
): Promise<boolean> {
  for (const seed of [1, 2, 3]) {
    const text = await valid.generate(seed, 1, control);
    if (text === undefined) break;
    const input = { name: 'a generated input', source: sourceOf(text) };
    const parts = answeredParts(reference);
    const pair = {
      reference: await runOn(reference, input, parts, control),
      suspect: await briefly(run, input, parts, control),
    };
    if (differencesOf(pair).some((each) => judged.includes(each.part) && !isFailure(each))) return false;
  }
  return true;
}
