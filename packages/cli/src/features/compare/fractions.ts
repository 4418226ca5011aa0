// A `/` that should round down leaves a fraction. That is a wrong answer, although a number such as 12.5 is usually a time.
import type { Control } from '../../services/control.js';
import { isUnreadError } from '../../solving/program/outcomes.js';
import type { Program } from '../../solving/program/program.js';
import { fractionsIn, gapBetween, withoutAsides } from '../../solving/program/values.js';
import type { Comparison } from './comparison.js';
import { answeredParts, answerOf, answersOf, resultFor, runOn, type Run } from './run.js';

/** How far a fraction may be from the right answer, on a line that names no part. */
const NEAR = Math.log(1.1);
/** A fraction that is further than this from the right answer has another cause than the limits of floating point. */
const ROUNDING_ERROR = 0.1;
const LAST_LINES = 200;

/** The same run, or else one in which fractions are read, if the program gives one in place of an answer. */
export async function withFractionsRead(
  run: Run,
  program: Program,
  { input, reference }: Comparison,
  control: Control,
): Promise<Run> {
  const printed = (): string[] =>
    program.lastOutputOn(input).stdout.split('\n').slice(-LAST_LINES).map(withoutAsides).flatMap(fractionsIn);
  const meant = [...answersOf(reference)].flatMap(([part, right]) => {
    const { answer, reading, error } = resultFor(run, part) ?? {};
    if (answer === right || reading?.certainty === 'named') return [];
    const named = error && isUnreadError(error.message) ? fractionsIn(error.message.split('\n')[0]!) : [];
    const near = right.length > 2 ? printed().filter((fraction) => gapBetween(fraction, right) < NEAR) : [];
    return [...named, ...near];
  });
  if (meant.length === 0) return run;

  program.hasFractions = true;
  const again = await runOn(run, input, answeredParts(reference), control);
  // A time is not the same twice.
  program.hasFractions = printed().some((fraction) => meant.includes(fraction));
  return program.hasFractions ? again : runOn(run, input, answeredParts(reference), control);
}

/** Some people round by eye what their program prints. */
export function roundingDoubt(run: Run, reference: Run): string | undefined {
  const wrong = answeredParts(run).filter((part) => answerOf(run, part) !== answerOf(reference, part));
  const isRightIfRounded = wrong.every(
    (part) => Math.abs(Number(answerOf(run, part)) - Number(answerOf(reference, part))) < ROUNDING_ERROR,
  );
  return wrong.some((part) => answerOf(run, part)!.includes('.')) && isRightIfRounded
    ? 'your program was not judged, since it prints a fraction that is right only once it is rounded. Make it print a whole number'
    : undefined;
}
