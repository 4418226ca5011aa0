import { Fault, type Step } from '@adventkit/core/host';
import { orFault } from '../base/fault-of.js';
import type { Control } from '../services/control.js';
import type { Question, Runnable } from './runnable.js';

/**
 * What a day's working makes of an input. Only a working that reaches the day's own answer has steps to show.
 * `differs` means that the two disagree, so that neither can be trusted on this input.
 */
export type Explanation =
  | { readonly kind: 'agrees'; readonly steps: readonly Step[] }
  | { readonly kind: 'absent' | 'too-large' | 'differs' | 'failed'; readonly message: string };

/**
 * Runs a day's working, and holds it to the day's answer. A working relies on the day to have refused a bad input.
 *
 * @param hasSteps False for only a second opinion, which costs less.
 */
export async function explain(
  day: Runnable,
  question: Question & { readonly right: string },
  control: Control,
  { hasSteps = true } = {},
): Promise<Explanation> {
  const worked = await orFault(() => day.explain?.(question, { hasSteps }, control));
  if (worked instanceof Fault) return { kind: 'failed', message: worked.message };
  switch (worked?.kind) {
    case undefined:
    case 'absent':
      return { kind: 'absent', message: `this day has no working for part ${question.part}` };
    case 'too-large':
      return { kind: 'too-large', message: `this input is too large for the working: ${worked.reason}` };
    case 'worked':
      if (worked.answer === question.right) return { kind: 'agrees', steps: worked.steps };
      return {
        kind: 'differs',
        message: `the working gives ${worked.answer} and the day gives ${question.right}, so one of them is wrong on this input`,
      };
  }
}
