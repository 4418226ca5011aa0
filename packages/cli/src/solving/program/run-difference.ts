// A program is seen to read its input only if it does something else with another one.
import type { DayOutcome } from '../../child/protocol.js';
import { failureKind, placeOfFailure } from './failure-kind.js';
import { LONGEST_LINE } from './lines.js';
import { hasTimedOut, isSlow, isUnreadError } from './outcomes.js';
import type { Output } from './program.js';
import { fractionsIn, withoutAsides } from './values.js';

/** What a program printed on one input, and how each part ended. */
export interface Done extends Output {
  readonly outcomes: readonly DayOutcome[];
}

const FIRST_LINES = 20;
const LAST_CHARACTERS = 200;

/** Whether two runs differ in a way that only their inputs can explain. The second may have had less time. */
export function differ(first: Done, second: Done): boolean {
  // Which value of one and the same output is taken, and for which part, depends on the input's right answers.
  const haveEnded = [first, second].every(({ outcomes }) => outcomes.every(({ kind }) => kind !== 'failed'));
  if (haveEnded && valuesOf(first) === valuesOf(second)) return false;
  // A slow run may or may not end in time on one and the same input.
  const isByTime = [first, second].every(({ outcomes }) => outcomes.some(isSlow));
  const isAlike = (before: DayOutcome, after: DayOutcome): boolean => {
    if (isByTime && (hasTimedOut(before) || hasTimedOut(after))) return true;
    // After a crash a value counts only if it is right, so the same line is an answer to one input and not to another.
    if (before.kind === 'answered' && after.kind === 'failed') return hasPrinted(second, before);
    if (before.kind === 'failed' && after.kind === 'answered') return hasPrinted(first, after);
    return summaryOf(before) === summaryOf(after);
  };
  return (
    first.outcomes.some((outcome, index) => !isAlike(outcome, second.outcomes[index]!)) ||
    [...first.clues].some(([part, { picture }]) => picture !== second.clues.get(part)?.picture) ||
    // A program that takes long on any input, or crashes on any, shows only by what it prints on its way.
    (first.outcomes.some(hasBrokenOff) && startsDiffer(first, second)) ||
    // Its one answer may be a fraction, which is not read yet. A time differs too, but not by so much.
    (first.outcomes.every(isUnread) && lastFraction(first) > Math.max(10 * lastFraction(second), 1))
  );
}

function valuesOf({ clues }: Output): string {
  return JSON.stringify([...clues.values()].map(({ all }) => all.map(({ answer }) => answer)));
}

function hasPrinted({ clues }: Output, { part, answer }: DayOutcome & { kind: 'answered' }): boolean {
  return !!clues.get(part)?.all.some((found) => found.answer === answer);
}

function isUnread(outcome: DayOutcome): boolean {
  return outcome.kind === 'failed' && isUnreadError(outcome.error.message);
}

function lastFraction({ stdout }: Output): number {
  return Math.abs(Number(fractionsIn(withoutAsides(stdout.slice(-LAST_CHARACTERS))).at(-1) ?? 0));
}

function hasBrokenOff(outcome: DayOutcome): boolean {
  return hasTimedOut(outcome) || (outcome.kind === 'failed' && !!placeOfFailure(outcome.error.message));
}

function summaryOf(outcome: DayOutcome): string {
  if (outcome.kind === 'answered') return outcome.answer;
  return outcome.kind === 'failed' ? failureKind(outcome.error.message) : '';
}

/** Whether two outputs that were broken off differ within the whole lines that both have, other than in times. */
export function startsDiffer(one: Output, other: Output): boolean {
  const linesIn = ({ stdout }: Output): string[] =>
    stdout
      .split('\n', FIRST_LINES)
      .slice(0, -1)
      .map((line) => withoutAsides(line.slice(0, LONGEST_LINE)).replace(/\s|\d*\.\d\S*/g, ''));
  const others = linesIn(other);
  return linesIn(one).some((line, row) => line !== (others[row] ?? line));
}
