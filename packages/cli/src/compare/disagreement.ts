import type { Part } from '@adventkit/core/host';
import type { Result } from '../run/result.js';

/** How a variant differs from the reference. A smaller input must show the same, to count as the same mistake. */
export interface Symptom {
  readonly part: Part;
  /** `higher`, `lower` or `different` for an answer, `timeout`, or an error's message without its particulars. */
  readonly kind: string;
}

/** The parts on which two variants differ. A part that only one has written, or that both fail, is not one. */
export function symptomsOf(reference: readonly Result[], suspect: readonly Result[]): Symptom[] {
  return suspect.flatMap((theirs) => {
    const ours = reference.find(({ part }) => part === theirs.part);
    if (!ours || !theirs.part || ours.status === 'skipped' || theirs.status === 'skipped') return [];
    return ours.answer === theirs.answer ? [] : { part: theirs.part, kind: kindOf(ours, theirs) };
  });
}

function kindOf({ answer: right = '' }: Result, { answer, status, error }: Result): string {
  if (status === 'timeout') return 'timeout';
  if (answer === undefined) return (error?.message ?? '').replace(/".*"|'.*'|-?\d[\d.e+]*/g, '');
  if (!/^-?\d+$/.test(right) || !/^-?\d+$/.test(answer)) return 'different';
  return BigInt(answer) > BigInt(right) ? 'higher' : 'lower';
}
