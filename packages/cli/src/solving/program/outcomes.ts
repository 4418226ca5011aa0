import type { Part } from '@adventkit/core/host';
import type { DayOutcome } from '../../child/protocol.js';
import { endOf, tracebackIn } from '../../services/programs/error-output.js';
import type { Finished } from '../../services/programs/shell.js';
import type { Clues, Found } from './output.js';
import { COMPLAINT, isLastWord } from './streams.js';
import { NOT_WRITTEN } from './values.js';

const HOW =
  'Print each answer on a line that names its part, as in "Part 1: 35", or say where the answers are with --prints. If adventkit.json has "prints", check that it matches';

export const UNREAD_PICTURE = 'drew a picture in which no block letters could be read. Check it by eye';

export const PRINTED_NOTHING = 'printed nothing on standard output';

export const NOTHING_READ = 'printed nothing that reads as an answer to this puzzle';

/** What a program says when it has tried itself on an example, and got another answer than it expected. */
export const FAILED_TEST =
  /assert\w* ?(error|failed|`)|should be \d|(?<!unpack \()expected:? \d+,? (but|got)|\bgot\b.*\d,? (not|instead of|expected) \d|\b(test|example|sample)\b.*\bfailed\b/i;

/** It says so at the end of its output. */
const LAST_CHARACTERS = 500;

const NO_ANSWER = 'which has no answer to part';
/** What a function that has no body yet gives, or a heading with nothing below it. A `NaN` was computed. */
const STUB = /(\b(None|null|nil|undefined|part\W*(\d|ii?|one|two|[ab]))\b\W*|[:=]\s*|\bnot yet\b\D*)$/i;

/** Whether a part's error is only that its line has the value of a stub, as in `Part 2: None`. */
export function isStubError(message: string): boolean {
  return STUB.test(emptyLineIn(message));
}

/** Whether a part's error is only that its line says that it is not written, as in `Part 2: TODO`. */
export function isTodoError(message: string): boolean {
  return NOT_WRITTEN.test(emptyLineIn(message));
}

function emptyLineIn(message: string): string {
  return new RegExp(`^the program printed "(.*)", ${NO_ANSWER}`).exec(message)?.[1] ?? '';
}

/** Whether a part's error is only that the program printed something, ended well, and no answer was found in that. */
export function isUnreadError(message: string): boolean {
  const [first = ''] = message.split('\n');
  return first.includes(NOTHING_READ) || first.includes(NO_ANSWER);
}

export function answersByPart(outcomes: readonly DayOutcome[]): Map<Part, string> {
  const answered = outcomes.filter((outcome) => outcome.kind === 'answered');
  return new Map(answered.map(({ part, answer }) => [part, answer]));
}

export function hasTimedOut(outcome: DayOutcome): boolean {
  return outcome.kind === 'failed' && !!outcome.error.timedOut;
}

export function isSlow(outcome: DayOutcome): boolean {
  return hasTimedOut(outcome) || (outcome.kind === 'answered' && outcome.solveNs > 1e9);
}

/** How each part of one process ended, given which values were taken for its answers. */
export function outcomesOf(
  finished: Finished,
  parts: readonly Part[],
  clues: ReadonlyMap<Part, Clues>,
  chosen: ReadonlyMap<Part, Found>,
): DayOutcome[] {
  const { failure, timedOut, stdout, stderr, status, missing } = finished;
  // After a line that names part 1, it is part 2 that has given up.
  const endsOnAnswer = [...chosen].some(
    ([part, { line, certainty }]) =>
      (part === 2 || certainty !== 'named') &&
      stdout.trimEnd().endsWith(line.trim()) &&
      !COMPLAINT.test(line),
  );
  const hasAll = [...clues.keys()].every((part) => chosen.has(part));
  const hasFailedTest = failure !== undefined && FAILED_TEST.test(stdout.slice(-LAST_CHARACTERS));
  // A C program whose `main` returns nothing ends with any status, and a search may leave with 1 at its find.
  const isHarmless =
    (status !== undefined &&
      stderr.trim() === '' &&
      ((hasAll && !hasFailedTest) || (status === 1 && endsOnAnswer))) ||
    (isLastWord(finished) && [...chosen.values()].some(({ line }) => stderr.trim().startsWith(line.trim())));
  const hasFailed = failure !== undefined && !isHarmless;
  let ns = finished.ns;
  const time = (): number => [ns, (ns = 0)][0]!;

  return parts.map((part): DayOutcome => {
    const found = chosen.get(part);
    // Of a run that broke off, the last line may be anything.
    if (found && (!hasFailed || found.certainty === 'named' || found.certainty === 'confirmed')) {
      const { answer, line, place, certainty } = found;
      const warnings =
        failure && (isHarmless || parts.every((each) => chosen.has(each)))
          ? [`after its answers, the program ${failure}`]
          : undefined;
      const picture = line.split('\n').length > 2 ? line.split('\n').slice(-6).join('\n') : undefined;
      return {
        part,
        kind: 'answered',
        answer,
        picture,
        solveNs: time(),
        warnings,
        reading: { line, place, certainty },
      };
    }
    const fail = (message: string): DayOutcome => ({
      part,
      kind: 'failed',
      error: { message: `the program ${message}`, ...(timedOut && { timedOut, waitedNs: time() }) },
    });
    if (hasFailed)
      return fail(failure + (missing ? '' : stderr.trim() ? tracebackIn(stderr) : endOf(stdout)));
    const { emptyLine, picture } = clues.get(part)!;
    if (picture !== undefined) return fail(`${UNREAD_PICTURE}${endOf(picture)}`);
    if (emptyLine !== undefined) return fail(`printed "${emptyLine.slice(0, 200)}", ${NO_ANSWER} ${part}`);
    const isOtherAtFault = [...clues.values()].some((each) => (each.picture ?? each.emptyLine) !== undefined);
    if (chosen.size > 0 || isOtherAtFault) return { part, kind: 'unwritten', note: 'not printed' };
    if (stdout.trim() === '') return fail(`${PRINTED_NOTHING}. ${HOW}${endOf(stderr)}`);
    return fail(`${NOTHING_READ}. ${HOW}. It printed${endOf(stdout)}`);
  });
}
