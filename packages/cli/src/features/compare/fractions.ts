// A `/` that should round down leaves a fraction. That is a wrong answer, although a number such as 12.5 is usually a time.
import type { Control } from '../../services/control.js';
import { LONGEST_LINE } from '../../solving/program/lines.js';
import { isUnreadError } from '../../solving/program/outcomes.js';
import type { Program } from '../../solving/program/program.js';
import { fractionsIn, gapBetween, withoutAsides } from '../../solving/program/values.js';
import type { Comparison } from './comparison.js';
import { answeredParts, answerOf, answersOf, reread, resultFor, runOn, type Run } from './run.js';
import { NEAR, STRAY } from './signs.js';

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
  const lastLines = (): string[] =>
    program
      .lastOutputOn(input)
      .stdout.trimEnd()
      .split('\n')
      .slice(-LAST_LINES)
      .map((line) => withoutAsides(line.slice(-LONGEST_LINE)));
  const lines = lastLines();
  const printed = lines.flatMap(fractionsIn);
  const last = fractionsIn(lines.findLast((line) => /\d/.test(line)) ?? '');
  const meant = [...answersOf(reference)].flatMap(([part, right]) => {
    const { answer, reading, error } = resultFor(run, part) ?? {};
    if (answer === right || reading?.certainty === 'named') return [];
    const named = error && isUnreadError(error.message) ? fractionsIn(error.message.split('\n')[0]!) : [];
    const within = (times: number, fractions: readonly string[]): string[] =>
      right.length > 2 ? fractions.filter((each) => gapBetween(each, right) < Math.log(times)) : [];
    const isHuge = (fraction: string): boolean => Math.abs(Number(fraction)) > Number.MAX_SAFE_INTEGER;
    return [...named, ...within(NEAR.elsewhere, printed), ...within(STRAY, last), ...last.filter(isHuge)];
  });
  if (meant.length === 0) return run;

  program.hasFractions = true;
  const again = await runOn(run, input, answeredParts(reference), control);
  // A time is not the same twice.
  program.hasFractions = lastLines()
    .flatMap(fractionsIn)
    .some((fraction) => meant.includes(fraction));
  return program.hasFractions ? again : reread(again, program, input, control);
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
