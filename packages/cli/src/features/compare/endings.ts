// Whether a program goes wrong only on how its input ends or is saved, which no witness would show.
import { Fault, sourceOf, type Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import type { LineEnds } from '../../solving/program/line-ends.js';
import { isRight, withOtherEnding } from '../../solving/program/probe.js';
import type { Program } from '../../solving/program/program.js';
import type { NamedSource } from '../../solving/runnable.js';
import { blameText } from '../../views/line-ends.js';
import type { Comparison } from './comparison.js';
import { differencesOf, isFailure } from './differences.js';
import { answeredParts, answersOf, briefly, runOn, type Run } from './run.js';

const QUICK_SECONDS = 5;

/**
 * Tries a program that differs from the reference with other endings, and leaves it with the one that it needs. It fails if
 * the ending of the user's file alone is to blame. If that only hides another mistake, it says what is amiss with the file.
 */
export async function settleEnding(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<string | undefined> {
  const { input, reference } = comparison;
  const differences = differencesOf({ reference, suspect: run });
  const [first, second] = differences;
  const needed = answersOf(reference);
  if (input.path === undefined) {
    if (await withOtherEnding(program, input, answeredParts(reference), needed, control)) return undefined;
  } else {
    // The search is for the first part that differs, and the other may have a mistake of its own.
    if (second && !isFailure(first!)) needed.delete(second.part);
    const blamed = await blameOfEnding(run, program, needed, comparison, control);
    if (blamed?.isWhollyRight) throw new Fault(`your program is right, but for ${blamed.text}`);
    program.needsOtherEnds = !!blamed;
    if (blamed) return `part ${first!.part} is right, but for ${blamed.text}`;
  }
  return differences.some(isFailure) ? blameOfCrash(run, program, input, control) : undefined;
}

export function endingNote({ newline, ending }: LineEnds): string {
  const lines = newline === '\n' ? '' : String.raw`\r\n for line ends and `;
  return `It needs an input with ${lines}${ending ? 'one' : 'no'} final newline, and was given such inputs.`;
}

/** Small inputs end as the user's does, so a crash on that ending would be all that any of them showed. */
async function blameOfCrash(
  run: Run,
  program: Program,
  input: NamedSource,
  control: Control,
): Promise<string | undefined> {
  const { name, source } = input;
  const own = program.lineEnds;
  const parts = run.results.map(({ part }) => part!);
  const fails = async (given: NamedSource): Promise<boolean> =>
    (await briefly(run, given, parts, control)).results.some(({ error }) => error);
  const taken = await program.tryOtherEndings(async () =>
    (await fails({ name, source })) ? undefined : program.lineEnds,
  );
  // A program that crashes only now and then gets through with any ending.
  program.needsOtherEnds = !!taken && (input.path === undefined || (await fails(input)));
  if (program.needsOtherEnds) return `your program fails on ${blameText(name, own, taken!)}`;
  program.lineEnds = own;
  return undefined;
}

/** A blank record can send a right program round in a circle. */
export async function requireEndingEnds(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<void> {
  if (comparison.input.path === undefined) return;
  // Well below the limit, so that a slow program does not get through by chance.
  const timeoutSeconds = Math.min((control.timeoutSeconds || Infinity) / 4, QUICK_SECONDS);
  const needed = answersOf(comparison.reference);
  const blamed = await blameOfEnding(run, program, needed, comparison, { ...control, timeoutSeconds });
  if (blamed) throw new Fault(`your program is right, but for ${blamed.text}`);
}

/** What is said of the user's file, if the program gives the needed answers as soon as that ends otherwise. */
async function blameOfEnding(
  run: Run,
  program: Program,
  needed: ReadonlyMap<Part, string>,
  comparison: Comparison,
  control: Control,
): Promise<{ text: string; isWhollyRight: boolean } | undefined> {
  const { input, reference } = comparison;
  const own = program.lineEnds;
  const other = await withOtherEnding(program, input, answeredParts(reference), needed, control);
  if (other && (await isRightOnOthers(run, [...needed.keys()], comparison, control)))
    return {
      text: blameText(input.name, own, other.lineEnds),
      isWhollyRight: isRight(other.outcomes, answersOf(reference)),
    };
  program.lineEnds = own;
  return undefined;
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
