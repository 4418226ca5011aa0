// A part that is not written yet may still print something, such as `None` or 0.
import type { Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { isStubError } from '../../solving/program/outcomes.js';
import type { Result } from '../../solving/result.js';
import type { Comparison } from './comparison.js';
import { answeredParts, briefly, smallInput, type Run } from './run.js';

/** The part for which a program prints only something like `None`, on every input, while it answers the other. */
export async function stubOf(run: Run, comparison: Comparison, control: Control): Promise<Part | undefined> {
  const isStub = ({ error }: Result): boolean => isStubError(error?.message ?? '');
  const part = run.results.find(isStub)?.part;
  if (!part || answeredParts(run).length === 0) return undefined;
  return (await holdsOnSmallInputs(isStub, run, part, comparison, control)) ? part : undefined;
}

export function isAlwaysZero(
  run: Run,
  part: Part,
  comparison: Comparison,
  control: Control,
): Promise<boolean> {
  return holdsOnSmallInputs(({ answer }) => answer === '0', run, part, comparison, control);
}

async function holdsOnSmallInputs(
  holds: (result: Result) => boolean,
  run: Run,
  part: Part,
  { valid }: Comparison,
  control: Control,
): Promise<boolean> {
  const small = await valid.fewSmall(part, control);
  for (const text of small) {
    const { results } = await briefly(run, smallInput(text), [part], control);
    if (!results.every(holds)) return false;
  }
  return small.length > 0;
}
