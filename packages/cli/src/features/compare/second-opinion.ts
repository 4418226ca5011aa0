import type { Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { explain } from '../../solving/explanation.js';
import type { NamedSource, Question } from '../../solving/runnable.js';
import { answerOf, smallInput, type Run } from './run.js';
import type { Method } from './shrinking/methods.js';
import type { Trial } from './trials.js';

export const WORKING_SECONDS = 3;
/** A longer input is only a step on the way to a witness, and the working may be slow on it. */
const LONGEST_CHECKED = 2000;

/**
 * Asks the day's working, which is a second method, before a small input may count against anyone. A working that
 * fails on a cut input has most likely met a broken promise.
 */
export async function isSeconded(
  trial: Trial,
  part: Part,
  method: Method,
  { signal }: Control,
): Promise<boolean> {
  const { text, reference } = trial;
  if (text.length > LONGEST_CHECKED) return true;
  const control = { timeoutSeconds: WORKING_SECONDS, signal };
  const { kind } = await explain(reference.day, questionOf(reference, smallInput(text), part), control, {
    hasSteps: false,
  });
  return kind !== 'differs' && (kind !== 'failed' || !method.isCut);
}

export function questionOf(reference: Run, input: NamedSource, part: Part): Question & { right: string } {
  return { input, part, overrides: { texts: reference.params }, right: answerOf(reference, part)! };
}
