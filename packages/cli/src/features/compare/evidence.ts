import type { Part } from '@adventkit/core/host';
import {
  agreedParts,
  differencesOf,
  isFailure,
  isSame,
  type Difference,
  type Disagreement,
} from './differences.js';
import { answerOf, isProgramRun, resultFor } from './run.js';
import type { Method } from './shrinking/methods.js';
import type { Trial } from './trials.js';

/** Decides which trials show the same mistake as a disagreement on a larger input. */
export class Evidence {
  private readonly valid: Trial[] = [];

  constructor(private readonly whole: Disagreement) {}

  admits(trial: Trial, { isValid, isExample }: Method): boolean {
    const { whole } = this;
    if (isValid) this.valid.push(trial);
    // The puzzle's own example is one that the part has to get right, whichever way it is off.
    const shows = (found: Difference): boolean =>
      isSame(found, whole.difference) ||
      (!!isExample &&
        found.part === whole.difference.part &&
        !isFailure(found) &&
        !isFailure(whole.difference));
    if (!differencesOf(trial).some(shows)) return false;

    // If a part that was right goes wrong too, the input has more likely broken a promise than found the mistake.
    // A valid one can only have been too small for a program.
    const stillAgreed = agreedParts(trial);
    const isSound = (part: Part): boolean =>
      stillAgreed.includes(part) ||
      !resultFor(trial.reference, part) ||
      // The right answer may have stood in a debug line, which this input does not bring about.
      resultFor(trial.suspect, part)?.status === 'skipped' ||
      (!!isValid && (!isProgramRun(whole.suspect) || this.copesWithSize(part, trial.text.length)));
    return agreedParts(whole).every(isSound);
  }

  /** Whether the suspect gave several different right answers to a part on inputs of about this length, or shorter. */
  private copesWithSize(part: Part, length: number): boolean {
    const right = this.valid.filter(
      (trial) => trial.text.length <= 1.2 * length && agreedParts(trial).includes(part),
    );
    return new Set(right.map(({ reference }) => answerOf(reference, part))).size >= 3;
  }
}
