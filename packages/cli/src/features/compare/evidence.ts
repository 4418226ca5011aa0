import type { Part } from '@adventkit/core/host';
import { answerOf } from './contender.js';
import { agreedParts, symptomsOf, type Dispute, type Symptom } from './disagreement.js';
import type { Trial } from './trials.js';

/** Decides which trials show the same mistake as a dispute over a larger input. */
export class Evidence {
  private readonly generated: Trial[] = [];

  constructor(private readonly dispute: Dispute) {}

  admits(trial: Trial, isGenerated: boolean): boolean {
    const { reference, suspect, symptom } = this.dispute;
    if (isGenerated) this.generated.push(trial);
    const isSame = ({ part, kind }: Symptom): boolean => part === symptom.part && kind === symptom.kind;
    if (!symptomsOf(trial.reference, trial.suspect).some(isSame)) return false;

    // If a part that was right goes wrong too, the input has more likely broken a promise than found the mistake.
    // A generated one can only have been too small for a program.
    const stillAgreed = agreedParts(trial.reference, trial.suspect);
    const isSound = (part: Part): boolean =>
      stillAgreed.includes(part) ||
      (isGenerated && (!!suspect.contender.plugin || this.copesWithSize(part, trial.text.length)));
    return agreedParts(reference, suspect).every(isSound);
  }

  /** Whether the suspect gave several different right answers to a part on inputs of about this length, or shorter. */
  private copesWithSize(part: Part, length: number): boolean {
    const right = this.generated.filter(
      ({ text, reference, suspect }) =>
        text.length <= 1.2 * length && agreedParts(reference, suspect).includes(part),
    );
    return new Set(right.map(({ reference }) => answerOf(reference, part))).size >= 3;
  }
}
