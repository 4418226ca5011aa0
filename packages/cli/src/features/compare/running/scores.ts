// How well a call of a function has done, which is all that shows what the function is for and what it wants.
import type { Part } from '@adventkit/core/host';
import type { Call } from '../../../child/call/protocol.js';
import { isCrash, missesFile } from '../../../solving/program/failure-kind.js';
import { hasTimedOut } from '../../../solving/program/outcomes.js';
import { messageOf, type Answers } from '../../../solving/program/probe.js';
import { gapBetween } from '../../../solving/program/values.js';
import type { NamedSource } from '../../../solving/runnable.js';

/**
 * A call that is right on the user's input has an infinite score. Otherwise each character of a right answer to a small
 * input is a point, and up to one more goes for being near on the user's input. A part's function that is too slow, or
 * crashes with an error that is not about its argument, has the least score there is.
 */
export type Scores = ReadonlyMap<Part, number>;

/** A function that gets the wrong form of argument may still be right on a small input, if the answer is short. */
export const CONVINCING = 3;
/** Any function may give such an answer by chance. */
const TRIVIAL = /^[01]$/;
const MOST_FAILURES = 2;
/** How a function fails that has been handed the wrong kind of thing. */
const WRONG_KIND = /\b(Type|Attribute|Value|NoMethod|Argument|FunctionClause|Undefined)Error\b/;

/** @param inputs The user's own comes first. */
export async function scoresOf(
  call: Call,
  inputs: readonly NamedSource[],
  answersTo: (input: NamedSource) => Promise<Answers>,
): Promise<Scores> {
  const scores = new Map<Part, number>();
  let failures = 0;
  let hasOwnFault = false;
  for (const input of inputs) {
    const { answers, right, outcomes } = await answersTo(input);
    if (input === inputs[0]) hasOwnFault = outcomes.some(hasTimedOut) || isOwnCrash(messageOf(outcomes));
    if (answers.size === 0 && ++failures === MOST_FAILURES && scores.size === 0) break;
    // Where both parts have one answer, it does not show which of them a function is for.
    if (call.part === undefined && right.get(1) === right.get(2)) continue;
    for (const [part, answer] of answers) {
      const points = pointsFor(answer, right.get(part), input === inputs[0]);
      if (points > 0) scores.set(part, (scores.get(part) ?? 0) + points);
    }
    if ([...scores.values()].includes(Infinity)) break;
  }
  return call.part && hasOwnFault && scores.size === 0 ? new Map([[call.part, Number.MIN_VALUE]]) : scores;
}

function isOwnCrash(message: string): boolean {
  return isCrash(message) && !WRONG_KIND.test(message) && !missesFile(message);
}

function pointsFor(answer: string, right: string | undefined, isOwnInput: boolean): number {
  if (TRIVIAL.test(answer)) return 0;
  if (answer === right) return isOwnInput ? Infinity : answer.length;
  const gap = gapBetween(answer, right);
  return isOwnInput ? 1 / (1 + (Number.isNaN(gap) ? 1 : gap)) : 0;
}
